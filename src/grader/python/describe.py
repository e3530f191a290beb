"""Reports this Python's version and the folders that it needs to read. Python 2 runs this too."""

import json
import os
import signal
import sys

DESCRIPTION = {
    "major": sys.version_info[0],
    "executable": sys.executable,
    "prefixes": [getattr(sys, name, sys.prefix) for name in ("prefix", "exec_prefix", "base_prefix", "real_prefix")],
    "module_paths": sys.path,
    "misses_interrupts": os.name == "nt" or signal.getsignal(signal.SIGINT) == signal.SIG_IGN,
}

with open(".findings.json", "w") as findings:
    json.dump(DESCRIPTION, findings)
