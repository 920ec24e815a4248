"""The PC in a web page. The page's script draws, sounds and forwards input; this decides."""
