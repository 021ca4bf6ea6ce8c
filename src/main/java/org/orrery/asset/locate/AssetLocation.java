package org.orrery.asset.locate;

import java.nio.file.Path;

/** The file that a written path stands for, as an absolute and normalised path. */
public record AssetLocation(Path file, PathMatch match) {}
