import type * as english from "../en/cli.js";
import { counted } from "../lists.js";

export const help: typeof english.help = {
  commands: {
    "plan-orquestar":
      "Imprime una línea /orchestrate lista para pegar por cada paso de un plan. No ejecuta nada ni edita el plan. Sin plan, lista los diez más recientes, con su avance y su siguiente paso.",
    next: "imprime solo la siguiente línea, de este plan o del que está en curso",
    set: "corrige pasos (2, 1-9, 2,5 o all) y lo guarda junto al plan; con - lee JSON o YAML",
    setup: "instala el comando /orchestrate y la skill /plan-orquestar",
    doctor: "muestra qué se detectó y si las líneas funcionarían",
  },
  plan: "un archivo Markdown, de texto, JSON, YAML o CSV, la carpeta de un plan, - para la entrada estándar, o el propio texto",
  flags: {
    scope: "all (por defecto), pending, next, ready, step:<n>, range:<a>-<b>, label:<x>",
    format: "qué imprimir; por defecto, el primero",
    "dry-run": "muestra pasos, etiquetas y las palabras que las motivan, sin comandos",
    lang: "el lenguaje del proyecto",
    section: "lee solo esta sección, o esta etiqueta de Task Master",
    split: "las fases (coarse) o sus tareas (fine) como pasos",
    "max-parallel": "máximo de pasos en una ronda (por defecto 4)",
    briefs: "escribe una ficha completa por paso, y launch.txt",
    strict: "sale con 1 ante cualquier advertencia sobre el plan",
    all: "lista todos los planes",
    catalog: "ecc (por defecto), swl, o un archivo de catálogo",
    mode: "cómo están instalados los agentes",
    locale: "el idioma de la salida",
    yes: "no pregunta antes de imprimir más de 15 pasos",
    tags: "las etiquetas del paso",
    agents: "sus agentes",
    task: "su descripción",
    acceptance: "un criterio; hasta tres veces",
    "depends-on": "los pasos que necesita, o none",
    status: "su estado",
    note: "lo que un intento dejó por hacer, para el siguiente; o none",
    "drop-strays": "descarta las correcciones cuyo paso ya no existe",
    merge: "une los dos lados de un conflicto de fusión en las correcciones",
    reset: "descarta las correcciones del paso",
    force:
      "en set, acepta nombres que no están en el plan ni en el proyecto; en setup, reemplaza un archivo ajeno o editado",
    project: "en el .claude/ de este proyecto, en vez de para el usuario",
    remove: "quita lo que setup instaló",
  },
  version: "imprime la versión",
  help: "imprime esta ayuda",
  exitCodes:
    "Códigos de salida: 0 hecho, 1 --strict o doctor hallaron un problema, 2 uso o entrada no válidos, 3 falló la autocomprobación.",
  terms: {
    Usage: "Uso",
    Arguments: "Argumentos",
    Options: "Opciones",
    Commands: "Comandos",
    options: "opciones",
    command: "comando",
    choices: "valores",
    scope: "alcance",
    format: "formato",
    language: "lenguaje",
    heading: "título",
    level: "nivel",
    dir: "carpeta",
    set: "agentes",
    mode: "modo",
    locale: "idioma",
    step: "paso",
    text: "texto",
    status: "estado",
  },
};

export const listing: typeof english.listing = {
  next: (id, title) => `siguiente: ${id} ${title}`,
  finished: "terminado",
  held: "ningún paso puede empezar",
  built: (ids) => `va por detrás del código: ${counted("paso", ids)}`,
  behind: (set) =>
    `El plan va por detrás del código, así que no hay paso siguiente. Si ese trabajo está terminado:\n  ${set} --status=done\nSi sigue pendiente:\n  ${set} --status=open`,
  more: (count) => `Hasta ${count} más: plan-orquestar --all`,
  hint: "Para la siguiente línea: plan-orquestar next [plan]",
  none: `No se encontró ningún plan en este proyecto. Para empezar, escribe docs/plans/mi-plan.md:

  ## Paso 1: Añadir la página de acceso
  Aceptación: se rechaza una contraseña incorrecta.

Después ejecuta: plan-orquestar next
Para un plan que está en otro sitio: plan-orquestar <plan>. Para las opciones: plan-orquestar --help
`,
  unread: (paths) => `sin leer: ${paths.join(", ")}`,
  chosen: (path, reason) => `Plan: ${path} (${reason})`,
  reasons: {
    branch: "se llama como la rama",
    latest: "el más reciente, con diferencia",
    finished: "el único",
    trailer: "lo nombra el último trailer",
    active: "activo en su herramienta",
    only: "el único sin terminar",
  },
  progress: (done, count) => `Hechos: ${done} de ${count}.`,
  written: (file) => `La tarea no son las palabras del plan: es una corrección, guardada en ${file}.`,
  nextIs: (id, title) => `El siguiente es el paso ${id}: ${title}`,
};

export const setup: typeof english.setup = {
  offer: (command, paths) =>
    `${command} no está instalado, así que estas líneas no funcionarían. ¿Escribir ahora ${paths.join(" y ")} (s/n)?`,
  written: (path) => `Se escribió ${path}`,
  updated: (path) => `Se actualizó ${path}`,
  current: (path) => `Ya está al día: ${path}`,
  removed: (path) => `Se eliminó ${path}`,
  kept: (path) => `Se conserva ${path}: es ajeno o fue editado`,
  nothingToRemove: "Ahí no hay nada nuestro instalado.",
  ready: (command) => `${command} y /plan-orquestar están listos. Reinicia Claude Code si está abierto.`,
  shadowed: (path) =>
    `${path} tiene prioridad, así que Claude Code ejecutará ese archivo. Muévelo para usar el nuestro.`,
  mayGo: (program) =>
    `El comando y la skill ejecutan ${program}, y cada uno dejará de funcionar si se borra esa copia. Para evitarlo, instala plan-orquestar globalmente y repite setup.`,
  noInstall: (name) =>
    `No se encontró una instalación de ${name}, así que se preparó la forma heredada. Tras instalar los agentes, repite setup.`,
};

export const doctor: typeof english.doctor = {
  names: {
    catalog: "Catálogo",
    mode: "Modo",
    namespace: "Prefijo",
    version: "Versión",
    command: "Comando",
    skill: "Skill",
    agents: "Agentes",
    language: "Lenguaje",
    checks: "Pruebas",
    settings: "Ajustes",
  },
  fix: "Solución",
  unknown: "desconocida",
  none: "ninguno",
  builtIn: "incluido",
  notFound: "no se encontró una instalación",
  installAgents: (name) => `instala o activa ${name}, o usa --mode si está donde no se puede detectar`,
  notInstalled: (command) => `${command} no está instalado`,
  notOurs: (command) => `${command}, que no es nuestro o fue editado`,
  outdated: (command) => `${command}, una copia nuestra anterior`,
  cannotRun: (command, program) => `${command} ejecuta ${program}, que no está`,
  otherCopy: (command, program) => `${command} ejecuta otra copia, que puede ser anterior: ${program}`,
  installProgram: "pon plan-orquestar en el PATH y ejecuta: plan-orquestar setup",
  runSetup: "plan-orquestar setup",
  forceSetup: "si no ejecuta una cadena custom, reemplázalo: plan-orquestar setup --force",
  allAgents: (count) => `${count} instalados, no falta ninguno`,
  unreadAgents: "no se pudieron leer los agentes de la instalación",
  standIns: (agents) => `faltan, con sustituto genérico: ${agents.join(", ")}`,
  missing: (agents) => `faltan: ${agents.join(", ")}`,
  update: (name) => `actualiza o reinstala ${name}`,
  chooseLanguage: "usa --lang para tener un revisor especialista",
  detected: "detectado",
  overruled: "detectado, y sustituido",
  noChecks: "no se encontró un comando de comprobación",
  addChecks: 'indica uno en plan-orquestar.json: { "checks": { ".": "<comando>" } }',
  healthy: "Las líneas impresas funcionarán.",
  broken: "Algunas líneas impresas no funcionarían.",
};
