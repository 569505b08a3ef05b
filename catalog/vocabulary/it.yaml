# Italian.
stemmer: italian
endings: { adverb: [mente] }
head: first
common: [il, lo, la, le, gli, i, di, del, della, dei, delle, e, per, con, che, da, un, una, nel, nella, non, è, sono,
  deve, ogni, senza, al, alla, su]

labels:
  columns:
    status: [stato]
    task: [attività]
  nouns:
    phase: [fasi, tappa, settimana, giorno]
    task: [attività, compito]
    step: [passaggio, passi]
    other: [obiettivo, rischio, opzione, esempio, criteri, principi, esempi, rischi]
  fields:
    outOfScope: [fuori ambito, fuori scope, fuori perimetro]
    acceptance: [accettazione, criteri, verifica, risultato atteso]
    needs: [dipende da, dipendenze, prerequisiti]
    status: [stato]
    goal: [obiettivo, obiettivi, scopo]
    ignore: [stima, durata, priorità]
    action: [descrizione, modifiche, implementazione, attività]
  qualifiers: [di, da, modificare]
  sections:
    work: [fasi, passi, attività, implementazione, piano]
    context: [panoramica, sommario, contesto, obiettivo, obiettivi, rischi, requisiti, criteri, riferimenti, attuale,
      architettura, dipendenze, principi, esempio, esempi]
    later: [futuro]
  status:
    done: [fatto, completato, completata, completati, completate]
    open: [da fare]
    in-progress: [in corso]
    review: [in revisione]
    blocked: [bloccato, bloccata]
    deferred: [rinviato, rimandato]
    cancelled: [annullato, annullata]
  marks:
    optional: [opzionale, facoltativo, opzionali, facoltativa, facoltativi, facoltative]
    manual: [manuale, manuali]
  particles:
    retired: [archiviato, sostituito]
    yes: [vero]
    none: [nessuna, nessuno]
    not: [non]
    hedge: [quasi]
  afterStep: [per, devono]
  byPerson: [dall utente, dal cliente, da parte dell utente, da parte del cliente]
  extras: [miglioramenti]
  totals: [totale, subtotale, somma]
  planning:
    topic: [priorità, stima, durata]
    unit: [minuti, ora, ore, giorno, giorni, settimana, settimane]
    value: [bassa]
    setting: [scadenza, sessione]

words:
  uses:
    create: [creare, aggiungere, nuovo]
    change: [modificare, aggiornare]
    delete: [eliminare, rimuovere]
    cite: [vedi, secondo, seguire]
  fillers: [il, lo, la, le, gli, i, l, un, una, nuovo, nuova]
  joins: [e, ed, o]
  places: [nel, nella, al, alla, su]
  prepositions: [di, del, della, dei, delle, per, con, da, che]
  negations: [non, senza, mai]
  verbs:
    make: [aggiungere, creare, scrivere, aggiornare, configurare, generare, definire, modificare, voglio, vorrei]
    impl: [implementare, correggere, integrare, sviluppare, gestire, mostrare, salvare, installare, ottimizzare,
      sostituire, voglio, vorrei]
    refactor: [rifattorizzare, pulire, dividere, estrarre, rinominare, spostare, semplificare]
    remove: [rimuovere, eliminare]
    migration: [migrare, riscrivere]
    design: [progettare, scegliere, valutare]
    test: [testare]
    docs: [documentare]
    review: [verificare, controllare, validare, revisionare]
    run: [eseguire]
  objects:
    impl: [componente, servizio, comando, classe, funzione, modello, modulo, pagina]
    docs: [=documentazione, guida]
    review: [=verifica, =revisione]
    refactor: [=pulizia]
  topics:
    security: [cifr*, crittogr*, autentic*, autorizz*, =sicurezza, credenziali, decifr*, segreto, segreti, =permessi,
      controllo degli accessi, controllo accessi, vulnerabilità, dati personali, dati sensibili, chiave api,
      chiave privata, token di accesso, due fattori, forza bruta, sanific*, sanitizz*, anonimizz*,
      validazione degli input, firma digitale, =privilegi]
  hints:
    db: [tabella, colonna, indice, migrazione, =dati]
    security: [accesso, ruolo, ruoli, sessione, certificato, attacco, revocare, proteggere, riservatezza, consenso]
    impl: [=dati]
  cues:
    alternatives: [una delle, uno dei, =opzioni, =alternative]
    check: [verificare, assicurarsi]
    prohibit: [mai, non modificare, non deve, evitare]
    needs: [dipende da, dipende dalla, richiede, dopo]
    condition: [=se, quando, dopo, prima di]
    proviso: [=ma, =solo, tranne, eccetto]
    must: [=deve, =devono]
