//! The lessons of four in a row. Each states the whole of its principle, as the pupil applies it.

catalogue! {
    win_now_lesson() =>
        "Tu ficha cae hasta el fondo de la columna. Ganas con cuatro en línea.\n\
         La línea puede ser horizontal, vertical o diagonal, con el hueco en medio o no.\n\
         Antes de nada, prueba cada columna: si tu ficha hace cuatro, juégala.",
        "Your disc falls to the bottom of its column. Four in a line wins.\n\
         The line may run across, up or diagonally, and its gap may be in the middle.\n\
         First of all, try each column in your head: if your disc makes four, play it.";
    block_lesson() =>
        "Una amenaza es una casilla vacía donde alguien haría cuatro.\n\
         Si no puedes ganar ya, mira dónde caería la ficha del rival en cada columna.\n\
         Si en alguna hace cuatro, pon tú la ficha ahí. Fíjate bien en las diagonales.",
        "A threat is an empty cell where someone would make four.\n\
         If you cannot win now, see where the opponent's disc would land in each column.\n\
         If it makes four anywhere, put your own disc there. Take care over diagonals.";
    not_under_lesson() =>
        "Cada ficha que pones deja libre la casilla de encima.\n\
         Mira antes esa casilla. Si el rival hace cuatro ahí, elige otra columna.",
        "Each disc that you drop opens the cell above it.\n\
         Look at that cell first. If the opponent makes four there, pick another column.";
    open_lines_lesson() =>
        "Una línea abierta son cuatro casillas seguidas que alguien aún puede llenar.\n\
         Cuando no haya nada urgente, juega en la casilla por la que pasan más.\n\
         Cuenta las tuyas y las del rival: unas las empiezas, y otras se las cortas.\n\
         Al principio es el centro. Luego, busca donde se cruzan las diagonales.",
        "An open line is four cells in a row that one player could still fill.\n\
         When nothing is urgent, play on the cell that most of them pass through.\n\
         Count yours and the opponent's: you build the first kind, and cut the second.\n\
         At first that is the centre. Later, look for where diagonals cross.";
    make_two_lesson() =>
        "El rival solo puede tapar una amenaza por turno. Si haces dos a la vez, ganas.\n\
         Sirven dos que ya se puedan jugar, o una jugable con otra justo encima.\n\
         Busca dónde se cruzan dos parejas tuyas, o una pareja con sitio a los dos lados.",
        "The opponent can block only one threat a turn. Make two at once, and you win.\n\
         Both must be playable now, or else one is, with the other right on top of it.\n\
         Look for where two of your pairs cross, or for a pair with room at both ends.";
    stop_two_lesson() =>
        "El rival también busca dos amenazas a la vez, y después ya es tarde.\n\
         Antes de jugar, pregúntate: ¿podrá hacer dos con su próxima ficha?\n\
         Si es así, ocupa esa casilla o corta una de las líneas. Y no se la dejes encima.",
        "The opponent is after two threats as well, and then it is too late.\n\
         Before you move, ask: could the next disc make two of them?\n\
         If so, take that cell or cut one of the lines. And do not play right under it.";
    forced_run_lesson() =>
        "Si haces una amenaza que ya se puede jugar, el rival tiene que taparla.\n\
         Así sabes dónde irá su ficha, y puedes pensar la siguiente.\n\
         Busca una o dos jugadas así que acaben en una doble amenaza.\n\
         Mira también si el rival podría hacértelo a ti, y no le dejes empezar.",
        "If you make a threat that can be played now, the opponent has to block it.\n\
         So you know where that disc will go, and can plan your next one.\n\
         Look for one or two such moves that end in a double threat.\n\
         See too if the opponent could do that to you, and do not let it begin.";
    keep_threat_lesson() =>
        "Una amenaza tuya que aún queda alta no se puede tapar. Es un tesoro.\n\
         Si juegas justo debajo, el rival la tapa y la pierdes. Juega en otra columna.\n\
         Al final se acaba el sitio: si el rival tiene que jugar debajo, ganas.",
        "A threat of yours that is still high up cannot be blocked. Treasure it.\n\
         If you play right under it, the opponent blocks it. Play in another column.\n\
         In the end the room runs out: if the opponent has to play under it, you win.";
    odd_even_lesson() =>
        "Cada columna tiene 8 casillas. Si el segundo juega siempre encima del primero,\n\
         se lleva las filas pares, y le deja las impares. Por eso tiene ventaja.\n\
         Aquí empieza x: sus filas son la 1, 3, 5 y 7. Las de o son la 2, 4, 6 y 8.\n\
         Una amenaza alta en tus filas suele ganar, salvo encima de una así del rival.\n\
         No dejes que el rival haga una en sus filas. Después, busca una en las tuyas.",
        "Each column has 8 cells. If the second player always plays on top of the first,\n\
         they get the even rows and leave the odd ones. That is why they are favoured.\n\
         Here x starts: its rows are 1, 3, 5 and 7. Those of o are 2, 4, 6 and 8.\n\
         A high threat on your rows tends to win, unless such a one of theirs is below.\n\
         Do not let the opponent make one on their rows. Then look for one on yours.";
    row_gaps_lesson() =>
        "A una pareja de fichas iguales en una línea abierta le faltan dos huecos.\n\
         Si uno está en tus filas, no juegues justo debajo: se lo regalas al rival.\n\
         Luego cuenta líneas abiertas. Valen doble las empezadas con buenos huecos:\n\
         todos en filas de su dueño, o listos para jugar. Nada de esto va con verticales.",
        "A pair of like discs in an open line has two gaps left to fill.\n\
         If one is on your rows, do not play right under it: you would give it away.\n\
         Then count open lines. A begun one counts twice if all its gaps are good:\n\
         on its owner's rows, or ready to be played. None of this is for upright lines.";
}
