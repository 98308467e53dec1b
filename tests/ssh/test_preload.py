import subprocess
import sys


def test_guests_are_forked_from_a_process_that_has_every_screen_and_line_mode():
    script = "import sys, greenhack_tui.ssh.preload; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    wanted = ("ssh.guest", "ssh.table_process", "tui.app", "tui.screens.town", "tui.screens.at_table", "plain.session")
    wanted += ("actions.campaign.sources", "referee.campaign.step_rules", "views.coast", "tui.screens.inventory")
    assert {f"greenhack_tui.{name}" for name in wanted} <= set(loaded)
    assert "asyncssh" not in loaded
