/** @import { WriteHelp } from "../state/types.js" */

/** @type {WriteHelp} */
export const helpInFrench = (told, facts, pictured) => ({
  "Comment jouer": [
    `Les points sont des pénalités : prenez-en le moins possible. L’as est la plus forte carte. ${told.table.join(" ")}`,
    {
      picture: "suits",
      caption: "Les quatre couleurs : trèfle, carreau, cœur et pique.",
    },
    {
      picture: "ranks",
      caption: "Les cartes montent du 2 au 10, puis valet, dame, roi et as.",
    },
    [...told.pass, ...told.play],
    {
      picture: "trick",
      caption: "Sur l’entame du sept de carreau, le valet prend la levée. L’as est d’une autre couleur.",
    },
  ],
  "Les points": [
    [...told.scoring, ...told.moon, ...told.ending],
    {
      picture: "points",
      caption: `Le roi ramasse la dame de pique et un cœur : ${pictured} points.`,
    },
  ],
  "Six conseils": [
    [
      !facts.passing
        ? "Jouez tôt vos gros trèfles et vos gros carreaux, tant que les autres peuvent fournir."
        : "Passez les grosses cartes de vos couleurs dangereuses, surtout une dame de pique mal gardée.",
      "Gardez une petite carte dans chaque couleur, pour passer sous les autres.",
      "Restez à l’écart des levées qui contiennent des cœurs.",
      facts.partners
        ? "Quand vous n’avez plus de la couleur demandée, jetez la dame de pique ou un gros cœur, mais pas sur une levée de votre partenaire."
        : "Quand vous n’avez plus de la couleur demandée, jetez la dame de pique ou un gros cœur.",
      facts.values.KS
        ? "L’as et le roi de pique coûtent eux aussi des points : traitez-les comme la dame."
        : "Sans petits piques à leurs côtés, l’as et le roi de pique risquent de ramasser la dame.",
      facts.partners
        ? "Si l’autre équipe a pris tous les points jusqu’ici, prenez un cœur pour l’empêcher de décrocher la lune."
        : "Si un joueur a pris tous les points jusqu’ici, prenez un cœur pour l’empêcher de décrocher la lune.",
    ],
    {
      picture: "queen",
      caption: "Une dame bien gardée : trois petits piques peuvent être joués à sa place.",
    },
  ],
  "Les quatre niveaux": [
    `Le niveau change le jeu des ordinateurs, jamais les cartes. Ils ne voient que ce que vous verriez à leur place, et chacun joue pour ${facts.partners ? "son équipe" : "soi"}.`,
    {
      Facile: "Joue surtout de petites cartes prudentes, et se trompe parfois.",
      Moyen: "Évite les levées, passe ses cartes dangereuses, jette la dame et les gros cœurs.",
      Difficile:
        "Compte les cartes, retient qui n’a plus d’une couleur, et prend un point pour empêcher une lune.",
      Expert: "Observe le jeu de chacun, imagine les cartes cachées et simule de nombreuses fins de main avant chaque choix.",
    },
    "L’Expert existe aussi en force 1, 2 et 3, autant de paliers au-dessus du niveau Difficile. Il y joue à l’instinct, sans rien simuler, et commet de petites erreurs. Chaque force a ses propres statistiques, et les conseils viennent toujours de l’Expert à sa force maximale.",
    facts.partners
      ? "À deux contre deux, on gagne en moyenne une partie sur deux. Au-delà, vous jouez mieux que le niveau choisi."
      : `À ${facts.players_in_words}, on gagne en moyenne une partie sur ${facts.players_in_words}. Au-delà, vous jouez mieux que le niveau choisi.`,
  ],
  "La partie du jour": [
    "Tous ceux qui jouent le même jour reçoivent les mêmes donnes, au niveau Moyen et avec les règles standard. Les mêmes coups amènent les mêmes réponses : comparez votre score avec celui de vos amis, et avec le par, le score d’Expert à votre place.",
  ],
  Progresser: [
    {
      Apprendre: "Sur l’écran d’accueil : de courtes leçons jouées à la table, et des problèmes.",
      Conseil:
        "Le choix d’Expert et sa raison, d’après ce que vous savez et rien de plus. Il n’y en a ni dans la partie du jour, ni en partie classée, ni en tournoi, ni face à d’autres personnes.",
      Revoir:
        "Après une main, depuis son bilan ou les scores : la part du hasard, le coût de vos choix, et toutes les cartes à découvert.",
      Entraînement:
        "Une partie où l’on peut annuler ses coups, et qui ne compte dans aucune statistique. « Rejouer cette donne » en lance une.",
    },
  ],
  "D’autres jeux": [
    "« Plus d’options » et « Nouvelle partie » proposent de jouer de trois à six, en équipes ou à Black Maria, et des règles maison à combiner à votre goût. Cette aide suit les règles de la partie en cours.",
  ],
  "Entre amis": [
    "« Jouer entre amis » donne un lien et un code QR à envoyer. Des ordinateurs prennent les places restées libres. Si quelqu’un ne répond plus, les autres peuvent faire jouer un ordinateur à sa place jusqu’à son retour.",
  ],
  "Aller plus loin": [
    {
      "Partie rapide":
        "Vous place avec les personnes en ligne, si ce serveur a des tables publiques. Des ordinateurs complètent la table après une courte attente, et prennent le relais de qui dépasse son temps.",
      "Partie classée":
        "Dans « Plus d’options » ou « Nouvelle partie ». Votre place fait varier votre cote, visible dans « Mes parties », et l’abandon vaut la dernière place. Vous ne figurez aux classements que si vous le voulez.",
      "Soirée club":
        "Dans « Jouer entre amis » : un tournoi en un seul lien, en direct ou à votre rythme. On vous compare à ceux qui ont les mêmes cartes, et vous pouvez revoir vos mains après la clôture.",
    },
  ],
  Questions: [
    {
      "Pourquoi ne puis-je pas jouer cette carte ?":
        "Seules les cartes bordées d’or sont jouables, le plus souvent parce qu’il faut fournir la couleur demandée. Touchez-en une autre pour connaître la raison.",
      "Que veut dire « Passe : aucune » ?":
        "La main se joue telle qu’elle est distribuée, sans passer de cartes. C’est une main sur quatre dans la partie standard.",
      "Faut-il tenter la lune ?":
        "Oui, si elle réussit. Qu’un seul cœur vous échappe, et vous gardez tous les points ramassés.",
    },
  ],
  Lexique: [
    {
      "Casser les cœurs": `Jouer le premier cœur d’une main${facts.queen_breaks_hearts ? ", ou la dame de pique" : ""}. On peut ensuite entamer à cœur. On dit aussi briser les cœurs.`,
      Couleur: "Trèfle, carreau, cœur ou pique. La couleur demandée est celle de la première carte d’une levée.",
      "Dame de pique": "La carte la plus chère. Beaucoup appellent le jeu lui-même la Dame de pique.",
      Défausse: "Une carte d’une autre couleur, jouée quand on n’a pas la couleur demandée. Elle ne prend jamais la levée.",
      Donne: "Les cartes telles qu’elles sont distribuées pour une main.",
      Entamer: "Jouer la première carte d’une levée.",
      Fournir: "Jouer une carte de la couleur demandée, ce qui est obligatoire si l’on en a. On dit aussi suivre.",
      Garde: "Une petite carte que l’on peut jouer à la place d’une forte de la même couleur.",
      "Jouer en dessous": "Fournir plus petit que la carte qui prend la levée.",
      "Levée, ou pli": "Une carte de chaque joueur. La plus forte de la couleur demandée l’emporte.",
      "Lune, ou grand chelem": "Prendre (ou décrocher) la lune, c’est ramasser toutes les cartes qui coûtent des points dans une même main.",
      "Main, ou manche": "Toutes les levées d’une donne. La main désigne aussi les cartes que l’on tient. En tournoi, une manche peut compter plusieurs mains.",
      Passe: "Les trois cartes que l’on donne à un autre joueur avant la première levée.",
      "Vider une couleur": "N’en garder aucune carte, pour pouvoir défausser. On dit aussi se faire une chicane.",
    },
  ],
  "Au clavier": [
    {
      "Flèches gauche et droite":
        "Parcourir vos cartes. La tabulation ne s’arrête que sur les cartes jouables.",
      "Entrée ou Espace": "Jouer ou choisir la carte. Pendant que les autres jouent, accélérer le jeu.",
      "Flèche haut": "Aller au bouton Passer.",
      Échap: "Fermer une fenêtre, un conseil ou le bilan d’une main.",
    },
  ],
  "Un peu d’histoire": [
    "Cœurs, qu’on appelle aussi la dame de pique, appartient à une vieille famille de jeux de levées où l’on cherche à éviter certaines cartes plutôt qu’à les gagner. Vite appris, long à maîtriser, il réunit depuis longtemps les tablées de quatre.",
  ],
});
