catalogue! { game_is_over() => "la partida ya ha terminado.", "the game is already over."; }
