"""Regenerate docs/commands.md from every command's `--help`."""

from collections.abc import Iterator
from pathlib import Path

import click

from detect_cli.cli import main

PAGE = Path(__file__).resolve().parents[2] / "docs" / "commands.md"
HEADER = """# Commands

Every command's `--help`. `python -m scripts.docs.commands` rewrites this page, and a test
fails when it is out of date.
"""


def render_sections(
    command: click.Command, name: str, parent: click.Context | None
) -> Iterator[str]:
    """Yield the help of `command`, called `name` under `parent`, and of its subcommands."""
    context = click.Context(command, parent, name, terminal_width=96, **command.context_settings)
    yield f"## `{context.command_path}`\n\n```text\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for subcommand_name in command.list_commands(context):
            subcommand = command.get_command(context, subcommand_name)
            assert subcommand is not None
            yield from render_sections(subcommand, subcommand_name, context)


def render_page() -> str:
    """Return the Markdown text of the page."""
    return "\n".join([HEADER, *render_sections(main, "detect", None)])


if __name__ == "__main__":
    PAGE.write_text(render_page(), encoding="utf-8")
