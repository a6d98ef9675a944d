"""Scan Solidity with learned detectors and Slither."""
