//! Links, permissions, other users, and file systems that lack a system call.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use super::{ANA_WINS, RESIGN, SCORE};
use crate::support::linux::{as_folder_owner, with_failing_call};
use crate::support::{BINARY, Folder, Program, Screen, tally};

#[test]
fn a_linked_score_is_written_through() {
    let folder = Folder::new();
    folder.write("real", SCORE);
    symlink("real", folder.path("score.dat")).unwrap();
    folder.run(&[], RESIGN);
    assert_eq!(folder.json("real")["domino"]["losses"], 2);
}

#[test]
fn a_full_disk_wipes_nothing_and_the_game_can_be_played() {
    let folder = Folder::new();
    folder.write("score.dat", SCORE);
    // With this limit files can be created, and every write to them fails.
    let mut command = folder.any_command("sh");
    command.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\"", BINARY]);
    let mut program = Program::start(command);
    program.say("2;2;a;Ana;Luis").says("no … escribir … games.dat");
    program.drop_discs("1212121").has("GANÓ Ana").has("escribir score.dat").lacks("games.dat");
    program.say("v;1").has(format!("Ana  {}", tally(1, 0, 0)));
    program.close().says("1 resultado … sin guardar");
    assert_eq!(folder.read("score.dat"), SCORE.as_bytes());
}

#[test]
fn a_link_to_a_file_that_is_not_there_yet_stays_a_link() {
    let folder = Folder::new();
    fs::create_dir(folder.path("cloud")).unwrap();
    symlink("real", folder.path("cloud/link")).unwrap();
    symlink("cloud/link", folder.path("score.dat")).unwrap();
    symlink("unplugged/games", folder.path("games.dat")).unwrap();
    folder.run(&[], RESIGN).says("no … escribir … games.dat").says("ruta … no existe");
    assert_eq!(folder.json("cloud/real")["domino"]["losses"], 1);
    assert!(folder.path("score.dat").is_symlink() && folder.path("games.dat").is_symlink());
}

#[test]
fn a_private_score_stays_private() {
    let folder = Folder::new();
    folder.write("score.dat", SCORE);
    fs::set_permissions(folder.path("score.dat"), Permissions::from_mode(0o600)).unwrap();
    folder.run(&[], RESIGN);
    assert_eq!(folder.path("score.dat").metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_backup_is_no_more_readable_than_its_file() {
    for file in ["score.dat", "games.dat", "history.dat"] {
        let (folder, backup) = (Folder::new(), format!("{file}.bak"));
        let mode = || folder.path(&backup).metadata().unwrap().mode() & 0o777;
        folder.run(&[], RESIGN);
        fs::set_permissions(folder.path(file), Permissions::from_mode(0o600)).unwrap();
        folder.run(&[], "3");
        assert_eq!(mode(), 0o600, "{file}");
        fs::remove_file(folder.path(&backup)).unwrap();
        folder.run(&[], RESIGN);
        assert_eq!(mode(), 0o600, "{file}");
    }
}

/// Unless the tests run as root, both runs are by one user.
#[test]
fn a_run_by_root_leaves_every_file_and_folder_to_the_folders_owner() {
    for data in [".", "new/data"] {
        let (folder, flags) = (Folder::new(), ["--data-dir", data]);
        let mut owner = as_folder_owner(&folder);
        owner.args(flags);
        folder.run(&flags, RESIGN);
        let score = folder.path(data).join("score.dat");
        fs::set_permissions(score, Permissions::from_mode(0o600)).unwrap();
        folder.run(&flags, RESIGN);
        for entry in folder.path(data).read_dir().unwrap().map(Result::unwrap) {
            let owners = [entry.metadata(), folder.root().metadata()].map(|it| it.unwrap().uid());
            assert_eq!(owners[0], owners[1], "{entry:?}");
        }
        let mut program = Program::start(owner);
        program.screen.lacks("Aviso");
        program.say(RESIGN).lacks("Aviso");
        folder.run(&flags, "1").has(tally(0, 3, 0));
    }
}

#[test]
fn locks_that_cannot_be_written_still_keep_two_programs_apart() {
    let folder = Folder::new();
    for lock in [".tapicu-write.lock", ".tapicu-domino.lock"] {
        folder.write(lock, "");
        fs::set_permissions(folder.path(lock), Permissions::from_mode(0o444)).unwrap();
    }
    let [mut first, mut second] = [(); 2].map(|()| Program::start(as_folder_owner(&folder)));
    first.say("2;1").has("V. Volver (se guarda)").lacks("Aviso");
    second.say("2;1").has("otro tapicu");
    first.say("f");
    folder.score().has(tally(0, 1, 0));
}

#[test]
fn a_lock_that_is_busy_on_an_smb_share_is_not_taken_for_a_missing_one() {
    let folder = Folder::new();
    let screen =
        with_failing_call(libc::SYS_flock, libc::EACCES, || folder.start(&[]).screen.clone());
    screen.unwrapped().says("otro programa … bloque");
    assert!(!folder.path("score.dat").exists());
}

#[test]
fn a_write_that_times_out_is_not_blamed_on_a_lock() {
    let folder = Folder::new();
    let screen = with_failing_call(libc::SYS_fsync, libc::ETIMEDOUT, || folder.run(&[], "3"));
    screen.unwrapped().has(format!("(os error {})", libc::ETIMEDOUT)).lacks("bloqueada");
}

#[test]
fn a_folder_without_locks_or_syncs_is_used() {
    let faults = [
        (libc::SYS_flock, libc::ENOLCK),
        (libc::SYS_flock, libc::ENOTSUP),
        (libc::SYS_flock, libc::EPERM),
        (libc::SYS_fsync, libc::EPERM),
        (libc::SYS_fsync, libc::EINVAL),
        (libc::SYS_fsync, libc::ENOTSUP),
    ];
    for (call, error) in faults {
        let folder = Folder::new();
        with_failing_call(call, error, || folder.run(&[], &format!("{ANA_WINS};v;2;1")))
            .lacks("Aviso");
        folder.run(&[], "1;2;1").has(format!("Ana  {}", tally(1, 0, 0))).has("Se reanuda");
    }
}

#[test]
fn a_sync_that_loses_data_is_a_failed_write() {
    let folder = Folder::new();
    folder.write("score.dat", SCORE);
    let screen = with_failing_call(libc::SYS_fsync, libc::EIO, || folder.run(&[], RESIGN));
    screen.unwrapped().has("(os error 5)").says("1 resultado … sin guardar");
    assert_eq!(folder.read("score.dat"), SCORE.as_bytes());
}

#[test]
fn without_locks_programs_on_one_folder_corrupt_nothing() {
    let folder = Folder::new();
    let play = || {
        for _ in 0..10 {
            let screen = folder.run(&[], &format!("{ANA_WINS};v;{RESIGN}"));
            screen.lacks("dañado").lacks("no se puede escribir");
        }
    };
    with_failing_call(libc::SYS_flock, libc::ENOLCK, || {
        std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(play))));
    });
    assert!(folder.json("score.dat")["domino"]["losses"].as_u64() > Some(0));
}
