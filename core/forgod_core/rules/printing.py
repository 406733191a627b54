"""A ruleset's data as YAML that is pleasant to read and to edit."""

from typing import Any

import yaml

from forgod_core.printable import printable

_WIDTH = 120


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)

    def analyze_scalar(self, scalar: str) -> Any:
        """Any script is written as it is, but what a terminal would obey is escaped."""
        self.allow_unicode = printable(line := scalar.replace("\n", "")) == line
        return super().analyze_scalar(scalar)

    def serialize(self, node: yaml.Node) -> None:
        """The outermost map has a line for each key, even if it is also the innermost."""
        if isinstance(node, yaml.MappingNode):
            node.flow_style = False
        super().serialize(node)


_Dumper.add_representer(str, _Dumper.represent_text)


def format_yaml(data: dict[str, Any]) -> str:
    """Keys in their own order, the innermost maps and lists each on one line, and the map as a literal block."""
    return yaml.dump(data, Dumper=_Dumper, default_flow_style=None, sort_keys=False, width=_WIDTH)
