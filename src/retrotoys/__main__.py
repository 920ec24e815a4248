import sys

from retrotoys.cli import main

sys.exit(main())
