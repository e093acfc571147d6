"""What the Python programs share. ../queues.test.js says what each must do."""

import os
import sys
import time

URL = os.environ["REDIS_URL"]
DELAY = 1
PATIENCE = 60


def hang_if_doomed():
    """The test kills the worker when it has read this line. RQ runs a job in a process group of its own."""
    if os.environ.get("WORKER") == "doomed":
        print(f"job started in group {os.getpgrp()}.", file=sys.__stdout__, flush=True)
        time.sleep(600)
    return "done"
