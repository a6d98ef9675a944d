"""Fitting a project's settings to what a release of solc accepts."""

from sc_mlscan.compiler.releases import as_tuple
from sc_mlscan.compiler.standard_json import Json

# The first release that knows each EVM version.
_EVM_VERSIONS = {
    "homestead": (0, 4, 21),
    "tangerineWhistle": (0, 4, 21),
    "spuriousDragon": (0, 4, 21),
    "byzantium": (0, 4, 21),
    "constantinople": (0, 4, 21),
    "petersburg": (0, 5, 5),
    "istanbul": (0, 5, 14),
    "berlin": (0, 8, 5),
    "london": (0, 8, 7),
    "paris": (0, 8, 18),
    "shanghai": (0, 8, 20),
    "cancun": (0, 8, 24),
    "prague": (0, 8, 27),
    "osaka": (0, 8, 29),
}
_SINCE = {"optimizer": (0, 4, 0), "evmVersion": (0, 4, 21), "debug": (0, 6, 3), "viaIR": (0, 7, 5)}


def fit_settings(settings: Json, version: str) -> Json:
    """Only what shapes the code. An EVM version too new for the release becomes its newest, as in Foundry."""
    release = as_tuple(version)
    fitted = {key: settings[key] for key, since in _SINCE.items() if settings.get(key) and release >= since}
    if version == "0.8.24":  # the first with tstore and mcopy, which its default EVM version lacks
        fitted.setdefault("evmVersion", "cancun")
    wanted = str(fitted.get("evmVersion")).lower()
    if known := next((name for name in _EVM_VERSIONS if name.lower() == wanted), None):
        fitted["evmVersion"] = known
        if _EVM_VERSIONS[known] > release:
            usable = [name for name, since in _EVM_VERSIONS.items() if since <= release]
            fitted["evmVersion"] = usable[-1] if release >= (0, 5, 5) else "byzantium"
    return fitted
