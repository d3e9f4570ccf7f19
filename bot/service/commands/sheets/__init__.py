"""Characters and bestiaries: the /sheet commands."""
