import { describe, expect, test } from "vitest";
import { codes, read } from "./support/plans.ts";

/** A sentence that shows a plan's language, and two tasks in it. */
const LANGUAGES = {
  en: ["This is the plan for the depot and all of its buses.", "Add the stops", "Add the quiz"],
  es: [
    "Este es el plan de la cochera, con los autobuses que hay para el año.",
    "Añadir las paradas",
    "Añadir el juego",
  ],
  pt: ["Este é o plano da garagem, com os ônibus que não são novos.", "Adicionar as paradas", "Adicionar o jogo"],
  fr: ["Voici le plan du dépôt, avec les bus qui sont dans la ville.", "Ajouter les arrêts", "Ajouter le jeu"],
  de: ["Das ist der Plan für das Depot und die Busse mit dem Fahrer.", "Haltestellen hinzufügen", "Quiz hinzufügen"],
  it: ["Questo è il piano per il deposito, che non è della città.", "Aggiungere le fermate", "Aggiungere il gioco"],
  ru: ["Это план для депо и для всех автобусов, что на линии.", "Добавить остановки", "Добавить игру"],
  ja: ["これは車庫のバスを管理するための計画です。", "停留所を追加する", "クイズを追加する"],
  zh: ["这是车库和所有的公交车的计划，我们在这个月完成。", "添加车站", "添加问答"],
};

describe("a cell of dependencies", () => {
  function readCell(cell: string) {
    const titles = ["Add the stops", "Add the timetable API", "Add the fares", "Add the passes", "Add the map"];
    const rows = titles.map((title, i) => `| ${i + 1} | ${title} | ${i === 4 ? cell : "-"} |\n`);
    const result = read(`| # | Task | Depends on |\n|---|---|---|\n${rows.join("")}`);
    expect(codes(result)).not.toContain("unknown-dependency");
    return result.steps[4].dependsOn;
  }

  test.each([
    ["1, 3 API keys", [1]],
    ["Task 1 and 2 new servers", [1]],
    ["Task 1 + 4 user interviews", [1]],
    ["Task 1; 3 PDFs from the council", [1]],
    ["2 of the printed drafts", []],
    ["Tasks 1 and 2, 3 QA devices", [1, 2]],
    ["Task 1, 2–3 days of traffic", [1]],
    ["Task 2, 80% coverage", [2]],
    ["Task 2 and 1,000 sample rows", [2]],
    ["Task 1 and 3 approved designs", [1]],
    ["Tarea 1 y 3 días de datos", [1]],
    ["Tarefa 1 e 2 reuniões com a câmara", [1]],
    ["Tâche 1 et 3 échantillons", [1]],
    ["Aufgabe 1 und 3 Testgeräte", [1]],
    ["Attività 1 e 4 foto del deposito", [1]],
    ["Задача 1 и 3 образца билетов", [1]],
    ["タスク1、3台の端末", [1]],
    ["任务1，3个样本", [1]],
  ])("has a count in %j", (cell, ids) => expect(readCell(cell)).toEqual(ids));

  test.each([
    ["1, 3", [1, 3]],
    ["1 and 3 done", [1, 3]],
    ["1, 3 for the prices", [1, 3]],
    ["1 stops, 2 API", [1, 2]],
    ["Task 1 and 3 deployed", [1, 3]],
    ["Tasks 1 and 3 must be merged first", [1, 3]],
    ["Tasks 1, 2 and 3 live in staging", [1, 2, 3]],
    ["1 to 3", [1, 2, 3]],
    ["1 (the stops), 3 (the prices)", [1, 3]],
    ["Tareas 1 y 3 terminadas", [1, 3]],
    ["Aufgabe 1 und 3 müssen fertig sein", [1, 3]],
    ["Задачи 1 и 3 завершены", [1, 3]],
    ["1 ou 3", [1, 3]],
    ["タスク1と3の完了", [1, 3]],
    ["任务1和3完成后", [1, 3]],
  ])("has only steps in %j", (cell, ids) => expect(readCell(cell)).toEqual(ids));
});

describe("a title", () => {
  function isManual(language: string, title: string) {
    const [opening, first] = LANGUAGES[language];
    return read(`${opening}\n\n- [ ] ${first}\n- [ ] ${title}\n`).steps[1].manual;
  }

  test.each([
    ["en", "Night timetable — manual verification"],
    ["en", "Ticket purchase: manual QA on a real phone"],
    ["en", "Search page - manual testing"],
    ["en", "Fare table manual review"],
    ["en", "Line colours verified by the user"],
    ["en", "Check the printed timetable by hand"],
    ["en", "Review of the fares by the product owner"],
    ["en", "Upload form — human review"],
    ["es", "Horario nocturno: verificación manual"],
    ["es", "Revisión de las tarifas por el cliente"],
    ["es", "Probar el mapa manualmente"],
    ["pt", "Tela de bilhetes — validação manual"],
    ["fr", "Page des tarifs : vérification manuelle"],
    ["de", "Fahrplan manuell prüfen"],
    ["de", "Nachtfahrplan – Abnahme durch den Kunden"],
    ["it", "Pagina delle tariffe: verifica manuale"],
    ["ru", "Ночное расписание — ручная проверка"],
    ["ru", "Проверить расписание вручную"],
    ["ja", "時刻表画面の手動確認"],
    ["zh", "时刻表页面人工验收"],
  ])("in %s is a person's: %s", (language, title) => expect(isManual(language, title)).toBe(true));

  test.each([
    ["en", "Refunds: manual review queue"],
    ["en", "Refunds: add a manual review"],
    ["en", "Flag odd fares for manual review"],
    ["en", "Automate manual testing"],
    ["en", "Implement the night timetable — manual verification"],
    ["en", "Unit tests and manual verification"],
    ["en", "Review the user manual"],
    ["en", "Test the manual refresh"],
    ["en", "Validate photos uploaded by the user"],
    ["en", "Verify that a bus can be added manually"],
    ["en", "Fare import (not manual)"],
    ["es", "Cola de revisión manual"],
    ["es", "Revisar el manual"],
    ["es", "Validar las fotos subidas por el usuario"],
    ["de", "Manuelle Prüfung hinzufügen"],
    ["ja", "手動確認を追加する"],
    ["zh", "添加人工审核"],
  ])("in %s is for agents: %s", (language, title) => expect(isManual(language, title)).toBe(false));
});

describe("a section", () => {
  /** Whether each step of the section is required work, under both ways to write its tasks. */
  function areRequired(language: string, heading: string) {
    const [opening, first, second] = LANGUAGES[language];
    return ["- [ ] ", "### Task N: "].map((mark) => {
      const list = (title: string, from: number) =>
        [from, from + 1].map((n) => `${mark.replace("N", `${n}`)}${title} ${n}\n`).join("");
      const { steps, batch } = read(
        `# Bus\n\n${opening}\n\n## MVP\n\n${list(first, 1)}\n## ${heading}\n\n${list(second, 3)}`,
      );
      const required = steps.filter(({ id, optional }) => !optional && batch.includes(id));
      expect(required[0].line).toBeLessThan(9);
      return required.some(({ line }) => line > 9);
    });
  }

  test.each([
    ["en", "Optional (ask the depot first)"],
    ["en", "Nice to have (after the launch)"],
    ["en", "Stretch goals [spring release]"],
    ["en", "Optional improvements (nobody has asked yet)"],
    ["en", "Optional extras (when the fares are in)"],
    ["en", "Games (all of these are optional)"],
    ["en", "Games (low priority, optional, ask first)"],
    ["en", "Optional — ask the depot first"],
    ["en", "Future work (not in this release)"],
    ["es", "Opcional (si sobra presupuesto)"],
    ["es", "Mejoras opcionales (tras el lanzamiento)"],
    ["pt", "Opcionais (depois do lançamento)"],
    ["fr", "Tâches facultatives (après le lancement)"],
    ["de", "Optionale Aufgaben (nach dem Start)"],
    ["it", "Attività opzionali (dopo il lancio)"],
    ["ru", "Необязательные задачи (после запуска)"],
    ["ja", "任意（リリース後）"],
    ["zh", "可选任务【上线之后】"],
  ])("in %s holds no required work: %s", (language, heading) =>
    expect(areRequired(language, heading)).toEqual([false, false]),
  );

  test.each([
    ["en", "Optional parameters (search API)"],
    ["en", "Games (not optional)"],
    ["en", "Games (with an optional timer for each round)"],
    ["en", "Later departures (live board)"],
    ["es", "Campos opcionales (formulario de alta)"],
  ])("in %s holds required work: %s", (language, heading) =>
    expect(areRequired(language, heading)).toEqual([true, true]),
  );

  test("that is itself a step is optional by its name", () => {
    const names = ["Stops", "Optional extras (when the fares are in)", "Optional parameters (search API)"];
    const { steps } = read(names.map((name, i) => `## Phase ${i + 1}: ${name}\n\n- Add a map\n`).join("\n"));
    expect(steps.map(({ optional }) => optional)).toEqual([false, true, false]);
  });
});
