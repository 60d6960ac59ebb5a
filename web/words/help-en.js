/** @import { WriteHelp } from "../state/types.js" */

/** @type {WriteHelp} */
export const helpInEnglish = (told, facts, pictured) => ({
  "How to play": [
    `Points are bad: take as few as you can. Aces are high. ${told.table.join(" ")}`,
    {
      picture: "suits",
      caption: "The four suits: clubs, diamonds, hearts and spades.",
    },
    {
      picture: "ranks",
      caption: "Cards rise from 2 to 10, then jack, queen, king and ace.",
    },
    [...told.pass, ...told.play],
    {
      picture: "trick",
      caption: "The seven of diamonds was led, so the jack takes the trick. The ace is of another suit.",
    },
  ],
  Scoring: [
    [...told.scoring, ...told.moon, ...told.ending],
    {
      picture: "points",
      caption: `The king takes the queen of spades and a heart: ${pictured} points.`,
    },
  ],
  "Six tips": [
    [
      !facts.passing
        ? "Play your high clubs and diamonds early, while the others can still follow suit."
        : "Pass the high cards of your dangerous suits, above all a queen of spades with few spades to guard her.",
      "Keep a low card in each suit, to duck under the others.",
      "Stay out of tricks that hold hearts.",
      facts.partners
        ? "When you are out of the led suit, shed the queen of spades or a high heart, but not on your partner’s trick."
        : "When you are out of the led suit, shed the queen of spades or a high heart.",
      facts.values.KS
        ? "The ace and king of spades cost points of their own, so guard them or shed them as you would the queen."
        : "The ace or king of spades, with no small spades beside it, may well catch the queen.",
      facts.partners
        ? "If the other pair has taken every point so far, take a heart yourself to stop the moon."
        : "If one player has taken every point so far, take a heart yourself to stop the moon.",
    ],
    {
      picture: "queen",
      caption: "A guarded queen: three small spades can be played in her place.",
    },
  ],
  "The four levels": [
    `A level changes how the computers play, never the cards. They see only what you would see in their seat, and each plays for ${facts.partners ? "its pair" : "itself"}.`,
    {
      Easy: "Plays mostly small, safe cards, and makes mistakes.",
      Medium: "Ducks tricks, passes its dangerous cards, and sheds the queen and high hearts.",
      Hard: "Counts the cards, remembers who is out of a suit, and takes a point to stop a moon.",
      Expert: "Reads how the others play, imagines the unseen cards, and plays the hand out many times before each choice.",
    },
    "Expert also comes at strengths 1, 2 and 3, which are steps up from Hard. There it plays by instinct, with no look ahead, and makes small mistakes. Each strength has its own statistics, and hints always come from Expert at full strength.",
    facts.partners
      ? "With two pairs at the table, your fair share is one game in two. Win more than that, and you are beating the level."
      : `With ${facts.players_in_words} at the table, your fair share is one game in ${facts.players_in_words}. Win more than that, and you are beating the level.`,
  ],
  "The daily game": [
    "Everyone who plays on the same day gets the same deals, at Medium and with the standard rules. The same moves draw the same replies, so you can compare your score with a friend’s, and with the par: Expert’s score in your seat.",
  ],
  "Getting better": [
    {
      Learn: "On the first screen: short lessons played at the table, and puzzles.",
      Hint: "Expert’s choice and its reason, from what you know and nothing more. There are none in the daily game, a rated game or a tournament, or against other people.",
      Review:
        "After a hand, from its summary or from Scores: what was luck, what your choices cost, and every card face up.",
      Practice:
        "A game in which you can undo your moves, and which counts in no statistic. “Replay this deal”, in a review, starts one.",
    },
  ],
  "Other games": [
    "“More options” and “New game” offer games for three to six, partners, Black Maria and more, and house rules to mix as you like. This help follows the rules of the game on the table.",
  ],
  "With friends": [
    "“Play with friends” gives a link and a QR code to send. Computers take the seats that stay free. If someone stops answering, the others can have a computer play for them until they are back.",
  ],
  "Going further": [
    {
      "Quick game":
        "Seats you with whoever is online, if this server has public tables. Computers fill the table after a short wait, and one steps in for anyone whose time runs out.",
      "Rated game":
        "Under “More options” or “New game”. Your place moves your rating, which is in “My games”, and giving up is a last place. Your name is on the boards only if you choose.",
      "Club night":
        "Under “Play with friends”: a tournament from one link, live or in your own time. You are compared with those who hold the same cards, and can review your hands once it is closed.",
    },
  ],
  Questions: [
    {
      "Why can’t I play this card?":
        "Only cards with a gold border can be played, usually because you must follow the led suit. Tap any other to be told why.",
      "What does “Pass: none” mean?":
        "The hand is played as dealt, with no cards passed. In the standard game, that is one hand in four.",
      "Is shooting the moon a good idea?":
        "Yes, if it works. If a single heart escapes, you keep all the points that you took.",
    },
  ],
  Glossary: [
    {
      "Breaking hearts": `Playing the first heart of a hand${facts.queen_breaks_hearts ? ", or the queen of spades" : ""}. From then on, hearts may be led.`,
      Deal: "The cards as they are shared out for one hand.",
      Discard: "A card of another suit, played when you have none of the led suit. It never takes the trick.",
      Duck: "To play lower than the card that is taking the trick.",
      "Follow suit": "To play a card of the led suit, as you must if you have one.",
      Guard: "A low card that you can play in place of a high one of its suit.",
      Hand: "All the tricks of one deal, also called a round (in French, main or manche). Also the cards that you hold. In a tournament, a round can have several hands.",
      Lead: "To play the first card of a trick. Its suit is the led suit.",
      Pass: "The three cards that you give another player before the first trick.",
      "Queen of spades": "The costliest card. Many French players call the game itself la Dame de pique.",
      "Shooting the moon": "Taking every card that costs points in one hand (in French, décrocher la lune or grand chelem).",
      Suit: "Clubs, diamonds, hearts or spades.",
      Trick: "One card from each player, taken by the highest of the led suit (in French, levée or pli).",
      Void: "Having no card of a suit. To empty a suit is to become void in it.",
    },
  ],
  Keyboard: [
    {
      "Left and right arrows": "Move through your cards. Tab stops only on those you can play.",
      "Enter or Space": "Play or choose the card. While the others play, hurry them.",
      "Up arrow": "Go to the Pass button.",
      Escape: "Close a dialog, a hint, or the summary of a hand.",
    },
  ],
  "A short history": [
    "Hearts belongs to an old family of trick games in which the aim is to avoid certain cards rather than to win them. Quick to learn and slow to master, it has long been a favourite wherever four people share a table.",
  ],
});
