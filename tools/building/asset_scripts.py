"""Short scripts, by their command's words, which show that an installed copy is whole."""

# Between them these read both fonts and every kind of asset.
SCRIPTS = {
    ("dominoes", "M*"): "key F5\nuntil THE BONES\nkey Esc F2\nuntil DOMINO.\npng mono.png\n",
    ("cribbage",): "key I\nuntil THE GAME\nkey Esc P\nuntil HOW MANY\npng board.png\n",
    ("--data-dir", "data"): "key S C\nuntil DONE\n",
}
