"""Backups sent to a board at the port's full speed, by a sender that never waits."""
import re

import emulated
from serial_lines import saved_record, send

BOARDS = "f407 f429 h7b3"

OLD_BACKUP = (emulated.ROOT / "tests/saves/fixtures/backup-1.0.txt").read_text()
# More than the port's queue holds.
LARGE = "".join(saved_record(7, key, bytes([key]) * 2500) for key in range(2))


def records(text):
    return set(re.findall(r"(?m)^save .*\n(?:data .*\n)*", text))


class Restore(emulated.EmulatorTest):
    def setUp(self):
        super().setUp()
        # Foreign bytes, so that nothing can be stored without an erase.
        (self.folder / "saves").write_bytes(bytes(256 * 1024))

    def answers_to(self, script):
        self.play(script, "--flash", "saves", "--serial-log", "log")
        return (self.folder / "log").read_text(errors="replace")

    def stored(self):
        return records(self.play_on_desktop("", "--flash", "saves", "--backup", "/dev/stdout"))

    def test_a_cut_backup_is_refused_and_a_terminals_log_of_a_whole_one_is_stored(self):
        marked = self.play_on_desktop(LARGE + OLD_BACKUP, "--backup", "/dev/stdout")
        cut = self.play_on_desktop(saved_record(8, 0, b"cut"), "--backup", "/dev/stdout")
        log = f"\ufeffbackup\n{marked}ok".replace("\n", "\r\n")

        answers = self.answers_to(send(cut[:cut.index("end-")].encode()) + 'hear "cut off"\n'
                                  + send(log.encode()) + "hear restored\n")
        self.assertEqual(answers.count("error"), 1)
        self.assertLessEqual(records(marked), self.stored())
        self.assertFalse(records(cut) & self.stored())

    def test_a_backup_of_1_0_is_stored_whole_with_no_last_line_end(self):
        answers = self.answers_to(send(OLD_BACKUP.rstrip().encode()) + "sleep 3500\n")
        self.assertEqual(answers.split(), ["ok"] * OLD_BACKUP.count("\n"))
        self.assertLessEqual(records(OLD_BACKUP), self.stored())

    def test_lines_that_an_erase_swallows_get_an_error_with_no_more_typing(self):
        if self.board != "f407":
            self.skipTest("only the F407 stops while it erases")
        first = saved_record(8, 0, b"first")
        answers = self.answers_to(send(first.encode()) + "sleep 500\n" + send(OLD_BACKUP.encode())
                                  + 'hear "holds noise"\n')
        self.assertEqual(answers.split()[:3], ["ok", "ok", "error:"])
        self.assertEqual(self.stored(), records(first))


emulated.main()
