package org.orrery.profile;

import org.orrery.document.Document;

/**
 * An XML file that the game reads.
 *
 * @param layer the index of its layer, from 0 for the lowest
 * @param path the path that the game knows it by
 */
public record SourceFile(int layer, String path, Document document) {}
