# French.
stemmer: french
derived: [ation, ateur, ite]
endings: { adverb: [ment] }
head: first
common: [le, la, les, de, des, du, et, en, pour, avec, que, par, un, une, dans, sur, est, au, aux, pas, ne, doit,
  chaque, sans, qui, ce, cette, l, d, à, sont]

labels:
  columns:
    status: [statut]
    task: [tâche]
    note: [remarque, remarques]
  scenario:
    given: [étant donné]
    when: [quand]
    then: [alors]
  nouns:
    phase: [jalon, jalons, partie, semaine, jour, lot, vague, chantier]
    task: [tâche, tâches]
    step: [étape, étapes]
    other: [objectif, risque, niveau, exemple, problème, critère, annexe, critères, principes, exemples, risques]
  fields:
    outOfScope: [hors périmètre, hors scope, hors champ, hors de portée, non objectifs, exclus, ne pas faire, à éviter]
    expected: [attendu, résultat attendu]
    acceptance: [acceptation, critère, critères, succès, réussite, terminé quand, vérifier, valider, vérification,
      vérifications, validation]
    needs: [dépend de, dépendance, dépendances, prérequis, nécessite]
    files: [fichier, fichiers]
    status: [statut, état, avancement]
    limit: [contrainte, contraintes, règles, attention]
    deliverable: [livrable, livrables, résultat]
    goal: [objectif, objectifs, but, résumé]
    note: [remarque, pourquoi, contexte, problème, risque, risques, exemple]
    ignore: [durée, priorité, estimation, temps, complexité]
    title: [titre, nom]
    action: [détails, modifications, changements, implémentation, étapes, tâches, périmètre, à faire, tâche, travaux]
  qualifiers: [d, l, le, les, des, du, et, modifiés, concernés, impactés, estimé, estimée, final, finale, finaux,
    finales]
  trailing: [modifier, créer]
  sections:
    work: [étapes, tâches, implémentation, mise en œuvre, feuille de route, jalons, à faire]
    order: [ordre, dépendances]
    context: [résumé, vue d ensemble, contexte, objectif, objectifs, périmètre, problème, actuel, actuelle, existant,
      risque, risques, hypothèses, prérequis, contraintes, critères, annexe, sommaire, table des matières, remarques,
      décisions, calendrier, estimation, stratégie, analyse, fichiers, dépendances, exemple, principes, exemples]
    later: [plus tard]
  status:
    done: [fait, faite, terminé, terminée, achevé, complété, livré, réalisé, implémenté, terminés, terminées]
    open: [à faire, en attente]
    in-progress: [en cours, partiel]
    review: [en revue, en relecture]
    blocked: [bloqué, bloquée]
    deferred: [reporté, reportée, différé]
    cancelled: [annulé, annulée, abandonné]
  marks:
    manual: [manuel, manuelle, manuellement, manuels, manuelles, à la main, humaine]
    optional: [optionnel, optionnelle, facultatif, optionnels, optionnelles, facultative, facultatifs, facultatives]
  particles:
    retired: [archivé, remplacé, obsolète]
    yes: [vrai, oui]
    also: [et]
    through: [à]
    measure: [heure, heures, jour, jours, semaine, semaines, lignes]
    none: [aucune, aucun]
    not: [non, pas]
    hedge: [presque, sauf, reste]
  afterStep: [pour, avec, doit, doivent, d abord]
  byPerson: [par l utilisateur, par le client, par un humain, par l équipe]
  extras: [améliorations]
  totals: [somme, sous total, totaux]
  planning:
    topic: [priorité, durée, estimation, échéance]
    unit: [heure, heures, jour, jours, semaine, semaines, mois]
    value: [haute, moyenne, basse]
    setting: [délai, supprimer]

words:
  uses:
    create: [créer, nouveau, ajouter]
    change: [modifier, mettre à jour, toucher]
    delete: [supprimer, retirer]
    cite: [voir, selon, suivre, lire, comme dans]
  fillers: [le, la, les, l, un, une, tous, toutes, nouveau, nouvelle, nouveaux, puis]
  joins: [et, ou]
  places: [dans, à, au, aux, sur, en]
  prepositions: [de, d, du, des, pour, avec, par, que, qui, depuis, vers, si, via]
  negations: [ne, pas, sans, jamais, éviter, aucun]
  verbs:
    make: [ajouter, ajout, créer, création, écrire, mettre à jour, mise à jour, mettre en place, mise en place,
      configurer, générer, préparer, finaliser, compléter, étendre, améliorer, définir, modifier, changer, ajuster,
      publier, je veux, je souhaite, je voudrais]
    impl: [implémenter, implémentation, construire, corriger, correction, connecter, brancher, intégrer, développer,
      gérer, activer, exposer, enregistrer, afficher, affichage, parser, stocker, charger, envoyer, utiliser,
      appliquer, installer, initialiser, exporter, importer, résoudre, permettre, optimiser, chiffrer, sécuriser,
      protéger, remplacer, convertir, calculer, adapter, déployer, valider, je veux, je souhaite, je voudrais]
    refactor: [refactoriser, nettoyer, découper, séparer, extraire, renommer, déplacer, réorganiser, consolider,
      simplifier, unifier, factoriser, copier, archiver]
    remove: [supprimer, suppression, retirer, enlever]
    migration: [migrer, réécrire, porter, mettre à niveau]
    design: [concevoir, choisir, évaluer, décider, comparer]
    plan: [planifier, prioriser, estimer]
    test: [tester]
    build: [compiler, empaqueter]
    docs: [documenter, décrire, rédiger]
    lookup: [rechercher, étudier, consulter, explorer]
    review: [relire, réviser, auditer, vérifier, valider, contrôler, confirmer, analyser]
    run: [exécuter, lancer]
  objects:
    impl: [composant, bouton, commande, écran, onglet, vue, classe, fonction, méthode, modèle, champ, moteur, serveur,
      formulaire, système, outil]
    test: [couverture, recette]
    docs: [=documentation, notes de version]
    build: [intégration continue]
    design: [=conception, =décision, =choix]
    plan: [=planification, feuille de route]
    review: [=revue, =relecture, =vérification]
    refactor: [=refactorisation, =nettoyage, =refonte, =modularisation]
    migration: [=réécriture, montée de version]
    loop: [boucle autonome, autonome]
  topics:
    security: [chiffrement, chiffrer, authentif*, autoris*, =sécurité, sécuriser, mot de passe, mots de passe,
      identifiants, contrôle d accès, vulnérabilité, données personnelles, rgpd, déchiffr*, cryptage, cryptograph*,
      hachage, sécurisation, =permissions, habilitation, droits d accès, clé api, clé d api, clé privée, clé secrète,
      jeton d accès, données sensibles, injection sql, force brute, double facteur, deux facteurs, anonymis*,
      pseudonymis*, assainir, validation des entrées, pare feu, faille, usurpation, =privilèges, signature numérique,
      attaquant, malveillant, déconnexion]
    db: [base de données, bdd, clé étrangère]
  hints:
    build: [déployer, déploiement, dépendances, environnement, installer]
    impl: [erreur, couche, données, fichier, recherche, projet, utilisateur, gestion, =données, =enregistrements]
    security: [jeton, droits, confidentialité, connexion, rôle, accès, certificat, attaque, révoquer, protéger,
      sensible, consentement, fuite, durcir, durcissement]
    db: [schéma, colonne, requête, persistance, =données, =enregistrements]
    refactor: [inutilisé, obsolète, dupliqué, ancien, mort]
  neutral: [=auteur]
  risks:
    authentication: [authentif*, mot de passe]
    payments: [paiement, facturation, remboursement]
    schema: [schéma, colonne]
    destructive: [irréversible, destructif]
    data: [données, colonne]
  cues:
    alternatives: [une des, un des, au choix, choisir entre, =options, =alternatives]
    meta: [ce document]
    check: [vérifier, confirmer, s assurer]
    outcome: [doit passer, doivent passer, =passent, doit retourner]
    failing: [échouer, échec]
    prohibit: [ne pas, jamais, ne doit, éviter, sans modifier, sans casser]
    exclude: [hors périmètre, hors scope]
    needs: [dépend de, dépend du, nécessite, après, requiert]
    precedes: [avant, bloque]
    others: [toute autre, tout autre, toutes les autres, tout le reste]
    parallel: [parallèle, indépendant]
    pointer: [suivant, ci dessous, comme suit]
    commit: [committer, commiter]
    rerun: [lancer les tests]
    keep: [conserver]
    condition: [=si, quand, lorsque, après, avant, une fois, optionnel]
    proviso: [mais, seulement, uniquement, sauf, à condition, à moins]
    must: [=doit, =doivent]
