import type * as english from "../en/cli.js";

export const help = `Uso: plan-orquestar <plan> [opciones]
     plan-orquestar [--all] [--format=json]
     plan-orquestar next [plan]
     plan-orquestar set <plan> <paso> [correcciones]
     plan-orquestar setup [--project] [--force] [--remove]
     plan-orquestar doctor

Imprime una línea /orchestrate lista para pegar por cada paso de un plan. No ejecuta nada ni edita el plan.

<plan> es un archivo Markdown, de texto, JSON, YAML o CSV, la carpeta de un plan, - para la entrada estándar, o el propio texto.

Opciones:
  --scope <alcance>   all (por defecto), pending, next, ready, step:<n>, range:<a>-<b>, label:<x>
  --format <formato>  markdown (por defecto), commands, json, prompt, mermaid, review
  --dry-run           muestra pasos, etiquetas y las palabras que las motivan, sin comandos
  --lang <lenguaje>   auto (por defecto), python, typescript, go, rust, cpp, java, kotlin,
                      flutter, csharp, fsharp, php, swift
  --section <título>  lee solo esta sección, o esta etiqueta de Task Master
  --split <nivel>     coarse (fases) o fine (sus tareas)
  --max-parallel <n>  máximo de pasos en una ronda (por defecto 4)
  --briefs <carpeta>  escribe una ficha completa por paso, y launch.txt
  --strict            sale con 1 ante cualquier advertencia sobre el plan
  --catalog <agentes> ecc (por defecto), swl, o un archivo de catálogo
  --mode <modo>       auto (por defecto), plugin, legacy
  --locale <idioma>   auto (por defecto), en, es
  -y, --yes           no pregunta antes de imprimir más de 15 pasos
  -V, --version       imprime la versión
  -h, --help          imprime esta ayuda

Comandos (todos aceptan también --catalog, --mode y --locale):
  (ninguno)           lista los diez planes más recientes, con su avance y su siguiente paso
    --all             lista todos los planes
  next [plan]         imprime solo la siguiente línea, de este plan o del que está en curso;
                      acepta --format (commands, prompt, json), --lang, --section y --split
  set <plan> <paso>   corrige un paso y lo guarda junto al plan; con - como paso lee JSON o YAML
    --tags <a,b>  --agents <a,b>  --task <texto>  --acceptance <texto> (hasta tres veces)
    --depends-on <ids|none>  --status <estado>
    --reset           descarta las correcciones del paso
    --force           acepta nombres que no están en el plan ni en el proyecto
  setup               instala el comando /orchestrate y la skill /plan-orquestar
    --project         en el .claude/ de este proyecto, en vez de para el usuario
    --force           reemplaza un archivo ajeno o editado
    --remove          quita lo que setup instaló
  doctor              muestra qué se detectó y si las líneas funcionarían

Códigos de salida: 0 hecho, 1 --strict o doctor hallaron un problema, 2 uso o entrada no válidos, 3 falló la autocomprobación.
`;

export const listing: typeof english.listing = {
  next: (id, title) => `siguiente: ${id} ${title}`,
  finished: "terminado",
  held: "ningún paso puede empezar",
  more: (count) => `${count} más: plan-orquestar --all`,
  hint: "Para la siguiente línea: plan-orquestar next [plan]",
  none: `No se encontró ningún plan en este proyecto. Para empezar, escribe docs/plans/mi-plan.md:

  ## Paso 1: Añadir la página de acceso
  Aceptación: se rechaza una contraseña incorrecta.

Después ejecuta: plan-orquestar next
Para un plan que está en otro sitio: plan-orquestar <plan>. Para las opciones: plan-orquestar --help
`,
  whichPlan: "Hay varios planes sin terminar. Indica uno: plan-orquestar next <plan>",
  allFinished: "Todos los planes de este proyecto están terminados.",
  chosen: (path, reason) => `Plan: ${path} (${reason})`,
  reasons: {
    trailer: "lo nombra el último trailer",
    active: "activo en su herramienta",
    only: "el único sin terminar",
  },
  progress: (done, count) => `Hechos: ${done} de ${count}.`,
  nextIs: (id, title) => `El siguiente es el paso ${id}: ${title}`,
};

export const setup: typeof english.setup = {
  offer: (command, paths) =>
    `${command} no está instalado, así que estas líneas no funcionarían. ¿Escribir ahora ${paths.join(" y ")} (s/n)?`,
  outcomes: {
    written: (path) => `Se escribió ${path}`,
    updated: (path) => `Se actualizó ${path}`,
    current: (path) => `Ya está al día: ${path}`,
    removed: (path) => `Se eliminó ${path}`,
    kept: (path) => `Se conserva ${path}: es ajeno o fue editado`,
  },
  nothingToRemove: "Ahí no hay nada nuestro instalado.",
  ready: (command) => `${command} y /plan-orquestar están listos. Reinicia Claude Code si está abierto.`,
  shadowed: (path) =>
    `${path} tiene prioridad, así que Claude Code ejecutará ese archivo. Muévelo para usar el nuestro.`,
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
  cannotRun: (program) => `/plan-orquestar ejecuta ${program}, que no está`,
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
