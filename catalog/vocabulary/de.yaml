# German. `*word` also matches as the end of a compound.
stemmer: german
head: last
verbAt: [last, first]
common: [der, die, das, und, für, mit, von, zu, den, dem, ein, eine, einen, ist, nicht, auf, im, wird, werden, bei,
  aus, oder, nach, als, wenn, alle, zum, zur, sind, des]

labels:
  columns:
    status: [status]
    task: [aufgabe]
    note: [notiz, notizen, hinweis, hinweise]
  scenario:
    given: [gegeben]
    when: [wenn]
    then: [dann]
  nouns:
    phase: [meilenstein, stufe, etappe, teil, woche, abschnitt, phasen]
    task: [aufgabe, aufgaben, arbeitspaket, maßnahme]
    step: [schritt, schritte]
    other: [ziel, risiko, variante, frage, entscheidung, anforderung, szenario, beispiel, anhang, kriterien,
      akzeptanzkriterien, erfolgskriterien, prinzipien, grundsätze, beispiele, risiken]
  fields:
    outOfScope: [nicht im umfang, nicht im scope, nicht ziele, außerhalb des umfangs, nicht enthalten, abgrenzung]
    expected: [erwartet, erwartetes ergebnis, erwartung]
    acceptance: [akzeptanz*, abnahme*, erfolgskriteri*, kriterien, fertig wenn, prüfung, verifikation, verifizierung,
      validierung, prüfen]
    needs: [abhängig von, abhängigkeit, abhängigkeiten, voraussetzung, voraussetzungen, benötigt]
    files: [datei, dateien]
    limit: [einschränkungen, randbedingungen, regeln, wichtig, achtung]
    deliverable: [ergebnis, ergebnisse]
    goal: [ziel, ziele, zweck, zusammenfassung, überblick, übersicht]
    note: [hinweis, hinweise, warum, begründung, kontext, hintergrund, risiko, risiken, beispiel]
    ignore: [aufwand, dauer, priorität, schätzung, zeit]
    title: [titel]
    action: [beschreibung, änderung, änderungen, umsetzung, implementierung, schritte, aufgaben, umfang, lösung,
      vorgehen, aufgabe, was]
  qualifiers: [betroffene, neue, geänderte, geschätzter, und, zu]
  sections:
    work: [schritte, aufgaben, phasen, umsetzung*, implementierung*, vorgehen, meilensteine, arbeitspakete, maßnahmen]
    order: [reihenfolge, abhängigkeiten]
    context: [zusammenfassung, überblick, übersicht, einleitung, kontext, hintergrund, ausgangslage, ziel, ziele,
      zielbild, umfang, aktuell*, ist zustand, risiko, risiken, fragen, annahmen, voraussetzungen, anforderungen,
      akzeptanzkriterien, erfolgskriterien, referenzen, anhang, inhalt*, hinweise, entscheidungen, zeitplan, aufwand*,
      fazit, ausblick, analyse, architektur, dateien, abhängigkeiten, beispiel, verifikation, teststrategie, kriterien,
      prinzipien, grundsätze, beispiele]
    later: [später]
  status:
    done: [erledigt, fertig, abgeschlossen, umgesetzt, implementiert]
    open: [offen, geplant, ausstehend]
    in-progress: [in arbeit, teilweise, in bearbeitung]
    review: [in prüfung, im review]
    blocked: [blockiert]
    deferred: [verschoben, zurückgestellt]
    cancelled: [abgebrochen, verworfen, gestrichen, entfällt]
  marks:
    manual: [manuell, manuelle, manueller, manuelles, von hand, händisch]
    optional: [optionale, optionales, optionaler]
  particles:
    retired: [archiviert, ersetzt, veraltet]
    yes: [wahr, ja]
    also: [und, oder]
    through: [bis]
    measure: [stunde, stunden, std, tage, woche, wochen, zeilen]
    none: [keine]
    abbreviation: [bzw, ggf, inkl, usw]
    not: [nicht]
    hedge: [fast, außer]
  afterStep: [für, mit, muss, müssen, zuerst, sind]
  byPerson: [durch den kunden, durch den nutzer, durch den benutzer, durch das team, vom kunden, vom nutzer]
  extras: [erweiterungen, verbesserungen]
  totals: [summe, gesamt, gesamtsumme, zwischensumme, insgesamt]
  planning:
    topic: [priorität, aufwand, dauer, schätzung, verantwortlich]
    unit: [minuten, stunde, stunden, std, tage, woche, wochen]
    value: [hoch, hohe, mittel, niedrig]
    setting: [ablauf, löschen, sitzung]

words:
  uses:
    create: [erstellen, anlegen, neu]
    change: [ändern, anpassen, aktualisieren]
    delete: [löschen, entfernen]
    cite: [siehe, gemäß, wie in, analog zu]
  fillers: [der, die, das, den, dem, ein, eine, einen, alle, neue, neuen, neuer, neues]
  joins: [und, oder, sowie]
  places: [im, zum, zur, auf]
  prepositions: [für, mit, von, vom, aus, bei, nach, über, wenn, als, durch]
  negations: [nicht, kein, keine, ohne, niemals, nie]
  verbs:
    make: [hinzufügen, erstellen, anlegen, schreiben, aktualisieren, einrichten, konfigurieren, erzeugen, generieren,
      vorbereiten, ergänzen, erweitern, verbessern, definieren, ändern, anpassen, aufsetzen, möchte ich, will ich]
    impl: [implementieren, implementierung, umsetzen, bauen, einbauen, beheben, korrigieren, fixen, anbinden,
      einbinden, integrieren, entwickeln, aktivieren, registrieren, anzeigen, speichern, laden, senden, verwenden,
      nutzen, installieren, initialisieren, optimieren, verschlüsseln, absichern, ersetzen, berechnen, einführen,
      möchte ich, will ich]
    refactor: [refaktorieren, refaktorisieren, aufräumen, bereinigen, aufteilen, extrahieren, auslagern, umbenennen,
      verschieben, konsolidieren, vereinfachen, vereinheitlichen]
    remove: [entfernen, löschen]
    migration: [migrieren, portieren, umstellen, neu schreiben]
    design: [entwerfen, auswählen, bewerten, evaluieren, entscheiden, vergleichen, konzipieren]
    plan: [=planen, priorisieren]
    test: [=testen]
    build: [kompilieren, paketieren]
    docs: [dokumentieren, beschreiben]
    lookup: [recherchieren, nachschlagen, untersuchen]
    review: [prüfen, überprüfen, verifizieren, validieren, kontrollieren, analysieren]
    run: [ausführen, durchführen]
  objects:
    impl: [komponente, dienst, befehl, ansicht, klasse, funktion, methode, modell, feld, formular, seite,
      schnittstelle, oberfläche, modul]
    test: ["*tests", testabdeckung, testfälle]
    docs: ["*dokumentation", doku, anleitung, handbuch]
    build: [kompilierung, paketierung]
    design: ["*architektur", entwurf, konzept, entscheidung]
    plan: [planung]
    lookup: [recherche]
    review: ["*prüfung", abnahme, verifikation, verifizierung, validierung]
    refactor: [bereinigung]
    migration: [umstellung, portierung]
    loop: [autonome schleife, autonom]
  topics:
    security: [verschlüssel*, authentifiz*, autorisier*, sicherheit*, passwort*, passwört*, zugangsdaten, geheimnis,
      zugriffskontrolle, schwachstelle, personenbezogen, dsgvo, anmeldung, berechtigung*, entschlüssel*, authentisier*,
      kryptogra*, kennwort*, anmeldedaten, abmeldung, api schlüssel, privater schlüssel, zugriffsrecht*,
      zugriffsschutz, zugriffstoken, rechteverwaltung, rollenkonzept, zwei faktor, eingabevalidierung, anonymisier*,
      pseudonymisier*, sensible daten, angreifer, angriffsfläche, bedrohungsmodell, "*verschlüsselung",
      "*authentifizierung", "*passwort"]
    db: [datenbank*, fremdschlüssel]
  hints:
    build: [abhängigkeiten, umgebung]
    impl: [fehler*, daten, datei, suche, projekt, benutzer, "*verwaltung", konfiguration, grundgerüst, =daten,
      =datensätze]
    security: [sitzung, rolle, datenschutz, zugriff, rechte, zertifikat, signatur, angriff, absichern, härtung,
      vertraulich, einwilligung, widerrufen]
    db: [tabelle, spalte, abfrage, =daten, =datensätze]
    refactor: [ungenutzt, veraltet, doppelt, alt]
  risks:
    authentication: [authentifiz*, passwort*, anmeldung]
    payments: [zahlung*, abrechnung]
    schema: [tabelle, spalte, datenbankschema]
    production: [produktion*, produktiv*]
    destructive: [unwiderruflich]
    data: [daten, tabelle, spalte]
  cues:
    alternatives: [eine der, eines der, eins davon, entweder, =optionen, =alternativen]
    check: [prüfen, sicherstellen, verifizieren]
    outcome: [müssen bestehen, sind grün, laufen durch]
    failing: [fehlschlagen, schlägt fehl]
    prohibit: [niemals, darf nicht, dürfen nicht, nicht ändern, nicht anfassen, vermeiden]
    exclude: [nicht im umfang, nicht im scope, nicht teil]
    needs: [abhängig von, hängt von, benötigt, erfordert, nach]
    precedes: [vor, blockiert]
    others: [allen anderen, alle anderen, alles andere]
    parallel: [unabhängig]
    pointer: [folgende, wie folgt]
    commit: [committen]
    rerun: [tests ausführen]
    keep: [beibehalten]
    condition: [wenn, falls, sobald, nachdem, bevor, optional]
    proviso: [aber, nur, außer, sofern, jedoch]
    must: [=muss, =müssen, =soll, =sollen]
  neutral: [sicherheitskopie, sicherheitsnetz]
