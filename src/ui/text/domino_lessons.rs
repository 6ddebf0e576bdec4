//! The lessons of dominoes. Each states the whole of its principle, as the pupil applies it.

catalogue! {
    go_out_lesson() =>
        "Si tienes los dobles de los dos extremos, ponlos a la vez con P: es el tapicú.\n\
         Con dos fichas, juega de modo que la última entre, ponga lo que ponga el rival.\n\
         Pero si al rival le queda una sola, lo primero es no dejarle ponerla.",
        "If you hold the doubles of both ends, lay them at once with P: that is a tapicú.\n\
         With two tiles, play so that the last one fits whatever the opponent lays.\n\
         But if the opponent has only one left, keeping that one out comes first.";
    few_answers_lesson() =>
        "Pones una ficha que repita el número de un extremo. Gana quien acaba antes.\n\
         Cada número, o palo, está en 7 fichas. C cuenta las que te quedan sin ver.\n\
         Mira qué extremos deja cada jugada, y elige la que deja menos fichas sin ver\n\
         que encajen. Así la máquina se queda sin respuesta, y tiene que tomar.\n\
         Si toma, es que no tenía esos palos. No cuentes los que C dice que le faltan.",
        "You lay a tile that matches the number at one end. The first to run out wins.\n\
         Each number, or suit, is on 7 tiles. C counts those that you have not seen.\n\
         See which ends each move leaves, and pick those that fewest unseen tiles fit.\n\
         The machine may then have no answer, and has to draw.\n\
         A draw shows that it lacked both ends. Leave out the suits that C says it lacks.";
    lay_double_lesson() =>
        "Un doble encaja en un solo número. Si ese palo se acaba, queda ahorcado.\n\
         Cuenta primero las respuestas. Si el doble empata con otra jugada, suéltalo.\n\
         Si otra jugada deja menos respuestas, el doble espera.\n\
         Entre dos dobles, suelta el que tenga menos de tres compañeras en tu mano.",
        "A double fits only one number. If that suit runs out, the double is dead.\n\
         Count the answers first. If the double ties with another move, lay it.\n\
         If another move leaves fewer answers, the double waits.\n\
         Of two doubles, lay the one with fewer than three of its suit in your hand.";
    close_lesson() =>
        "El juego se cierra si no queda ninguna ficha para los extremos: es un tranque.\n\
         La máquina se lleva entonces todo el pozo, y gana quien suma menos puntos.\n\
         Antes de contar respuestas, mira si alguna jugada cierra.\n\
         Hazla si tus fichas suman menos que las fichas sin ver. Si suman más, evítala.",
        "The game is blocked when no tile that is left fits either end.\n\
         The machine then takes the whole boneyard, and the hand with fewer pips wins.\n\
         Before you count answers, see if any move blocks the game.\n\
         Make it if you would hold fewer pips than all the unseen tiles. If more, do not.";
    keep_reply_lesson() =>
        "Si dos jugadas siguen empatadas, piensa en tu próximo turno.\n\
         Lo mejor es dejar un extremo cuyas fichas son todas tuyas: se llama la firme.\n\
         Si no hay firme, mira cada respuesta de la máquina: ¿tendrías ficha después?\n\
         Elige la jugada con menos respuestas que te obliguen a tomar.",
        "If two moves are still tied, think about your next turn.\n\
         It is best to leave an end whose tiles are all yours: then you own that end.\n\
         Failing that, go through the machine's answers: could you play after each?\n\
         Pick the move with fewest answers that would make you draw.";
    cover_suit_lesson() =>
        "Quien pone un 2-5 sobre un 2 tapa el palo del 2 y abre el del 5.\n\
         La máquina suele abrir palos de los que tiene más, y tapar los que le faltan.\n\
         Si todo lo demás empata, deja en los extremos lo que tapó, y no lo que abrió.\n\
         C te lo recuerda. No cuentan los dobles, ni la ficha que acaba de tomar.",
        "Whoever lays a 2-5 on a 2 covers the twos and opens the fives.\n\
         The machine tends to open suits it has more of, and to cover those it lacks.\n\
         If all else is tied, leave the ends that it covered, and not those it opened.\n\
         C reminds you. Doubles do not count, and nor does a tile that it has just drawn.";
}
