package org.orrery.asset;

import java.nio.file.Path;

/** The file that a written path stands for, as an absolute and normalised path. */
public record Location(Path file, Match match) {}
