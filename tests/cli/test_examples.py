from pathlib import Path

import pytest

import unsuspend

EXAMPLES = Path(__file__).parents[2] / "examples"
PRINTED_ON_THE_JVM = {
    "ByHand.kt": "Name?\n> Ada\nCity?\n> London\nAda from London\n",
    "Concurrent.kt": "start tea\nstart coffee\ncoffee is ready\ntea is ready\nserving tea and coffee\n",
    "Finally.kt": "disconnected\nsent notes.txt\ndisconnected\nfailed: no name\n",
    "Generator.kt": "[0, 1, 1, 2, 3, 5, 8, 13, 21, 34]\n",
    "Liveness.kt": "4 words\n",
    "Shop.kt": "Total: 60\n",
}


@pytest.mark.parametrize(("name", "printed"), PRINTED_ON_THE_JVM.items(), ids=list(PRINTED_ON_THE_JVM))
def test_an_example_runs_and_so_does_its_lowering(name, printed):
    text = (EXAMPLES / name).read_text("utf-8")
    assert unsuspend.run(text, name) == (0, printed, "")
    assert unsuspend.run(unsuspend.lower(text, name), name) == (0, printed, "")
