import { action, type Action, type Call } from "../../core/action.ts";
import { roundOf } from "../../core/clock.ts";
import { refuse, Refusal } from "../../core/refusal.ts";
import { read, say, type Rule } from "../../core/rule.ts";
import { about, type Scope } from "../../core/scope.ts";
import { t, type Phrase } from "../../core/text.ts";
import type { TestResult } from "../../core/verbs/harm.ts";
import { checkAble } from "../conditions.ts";
import { spendTurn, turnWarnings } from "../round.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { ARMS_REACH } from "../statistics.ts";
import { chanceOf, takeTest } from "../trials/roll.ts";
import { difficultyPrompt, situation, trialOf, type Situation } from "../trials/situation.ts";
import { checkUsable, targetOf, type Trial } from "../trials/target.ts";
import { MEDICAE } from "./convalescence.ts";

interface Treatment {
  icon: string;
  /** The statistic whose modifiers count for this test beside those of Medicae. */
  tag: string;
  /** Why it can do nothing for this patient, if so. */
  pointless(patient: Character): Phrase | null;
  /** The scope's caster is the medic, and its subject the patient. */
  outcome(result: TestResult, scope: Scope): Rule;
}

function patientOf({ actor, targets, view }: Pick<Call, "actor" | "targets" | "view">): string {
  const [patient = actor.uuid, ...others] = targets;
  if (others.length) refuse("dh.refusal.onePatient");
  return view.stored(patient) ? patient : refuse("refusal.actorGone");
}

/** A Full Action and a Medicae test, for the target or else for oneself. */
export function treatmentAction(treatment: Treatment): Action {
  const trialFor = (options: Situation): Trial => {
    const trial = trialOf(MEDICAE, options);
    return { ...trial, tags: [...trial.tags, treatment.tag] };
  };
  const pointless = (patient: Character): Phrase | null =>
    patient.statuses.includes("dead") ? t("dh.aid.dead") : treatment.pointless(patient);
  function* treat(result: TestResult, scope: Scope): Rule {
    const reason = yield* read("pointless", scope.subject, pointless);
    yield* reason ? say(reason) : treatment.outcome(result, scope);
  }
  return action<CharacterData>()({
    options: situation,
    icon: treatment.icon,
    plan(call) {
      const { actor, options, view } = call;
      checkUsable(actor, MEDICAE);
      const trial = trialFor(options);
      return {
        trial,
        target: targetOf(actor, trial).value,
        patient: patientOf(call),
        round: roundOf(view.clock, actor.uuid),
      };
    },
    check(call) {
      const { actor, view } = call;
      const patient = patientOf(call);
      checkAble(actor);
      // How a stranger is, the medic learns only by trying.
      const familiar = patient === actor.uuid || view.world.party().includes(patient);
      const reason = familiar && pointless(view.actor(patient));
      if (reason) throw new Refusal(reason);
      const measured = roundOf(view.clock, actor.uuid) !== null && view.noticeable(patient);
      if (measured && view.beyond(actor.uuid, patient, ARMS_REACH)) refuse("dh.refusal.patientTooFar");
    },
    odds: ({ target }) => ({ success: chanceOf(target) }),
    prompt(call) {
      const { actor, options, view } = call;
      const prompt = difficultyPrompt(actor, options, (grade) => trialFor({ ...options, grade }));
      const patient = { label: t("dh.aid.patient"), value: view.publicName(patientOf(call)) };
      return { ...prompt, figures: [...prompt.figures, patient], warnings: turnWarnings(actor, view, "fullAction") };
    },
    *run({ trial, patient, round }, scope) {
      yield* spendTurn(scope.caster, round, "fullAction");
      const result = yield* takeTest(trial, scope, { main: true });
      yield* about(patient, treat(result, { ...scope, subject: patient }));
    },
  });
}
