"""The Viola-Jones scan."""

from detect_cli.cascade.scan.scanner import Scanner, ScanResult

__all__ = ["ScanResult", "Scanner"]
