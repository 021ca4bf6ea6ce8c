package org.orrery.asset.locate;

import java.nio.file.Path;

/** The file that an asset path resolves to, as an absolute and normalised path. */
public record AssetLocation(Path file, PathMatch match) {}
