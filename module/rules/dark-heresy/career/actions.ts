import { buyAdvance, buyTraining } from "./advances.ts";
import { award, awardParty } from "./award.ts";
import { createCharacter } from "./creation.ts";
import { buyPower, buySkill, buyTalent } from "./learning.ts";
import { raisePsyRating } from "./psy-rating.ts";
import { refund } from "./refund.ts";

export const careerActions = {
  createCharacter,
  award,
  awardParty,
  buyAdvance,
  buyTraining,
  buySkill,
  buyTalent,
  buyPower,
  raisePsyRating,
  refund,
};
