"""python produce.py MODULE ACTION [ARGUMENT]: jobs must be known by their module's name, and not as __main__'s."""

import importlib
import json
import sys

module, action, *arguments = sys.argv[1:]
print(json.dumps(getattr(importlib.import_module(module), action)(*arguments)))
