"""From clips of a person against a coloured wall to a fighter; command.py is the command."""


class FootageError(Exception):
    """Something that the user can put right. The message names the clip or the file."""
