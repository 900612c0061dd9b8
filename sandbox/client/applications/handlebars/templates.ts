import Handlebars from "handlebars";

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = /^systems\/.+\.(hbs|html)$/.test(path) ? await fetch(`/${path}`) : null;
  if (!response?.ok) throw new Error(`No template exists at "${path}"`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loads a template once, and registers it as a partial under its id or path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending = templates.get(path) ?? compile(path);
  templates.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
