//! What the machine has noticed of the user's dominoes. Each habit completes `noticed`.

catalogue! {
    noticed_nothing() =>
        "La máquina aún no ha notado ninguna costumbre tuya en el dominó.",
        "The machine has not spotted any habits in your domino play yet.";
    noticed(habits: &str) =>
        "La máquina ha notado que sueles {habits}.", "The machine has noticed that you tend to {habits}.";
    you_are_consistent() =>
        "Tu juego es muy constante, y el nivel difícil lo aprovecha.",
        "You play very consistently, and on hard the machine takes advantage of that.";

    sheds_high_tiles() => "jugar primero las fichas altas", "play your high tiles first";
    sheds_low_tiles() => "jugar primero las fichas bajas", "play your low tiles first";
    sheds_doubles() => "quitarte pronto los dobles", "get rid of your doubles early";
    keeps_doubles() => "guardarte los dobles", "hold on to your doubles";
    keeps_suits() => "conservar palos variados", "keep your suits varied";
    empties_suits() => "quedarte con pocos palos", "keep only a few suits";
    leaves_own_ends() => "dejar extremos que puedes seguir", "leave ends that you can follow";
    leaves_other_ends() => "dejar extremos que no puedes seguir", "leave ends that you cannot follow";
    tries_to_block() => "tratar de dejarla sin jugada", "try to leave it stuck";
    leaves_easy_moves() => "dejarle el camino libre", "leave it easy moves";
    plays_sound_moves() => "elegir las jugadas que ella considera mejores", "pick the moves that it rates best";
    plays_risky_moves() => "elegir las jugadas que ella considera peores", "pick the moves that it rates worst";

    forget_option() => "3. Hacer que la máquina olvide cómo juegas", "3. Make the machine forget how you play";
    forgotten() => "La máquina ha olvidado cómo juegas.", "The machine has forgotten how you play.";
    nothing_to_forget() =>
        "no hay nada que olvidar; la máquina no recuerda partidas tuyas.",
        "there is nothing to forget; the machine remembers none of your games.";
}
