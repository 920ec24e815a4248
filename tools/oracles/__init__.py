"""What retrotoys is compared with DOSBox and PC-BASIC on."""
