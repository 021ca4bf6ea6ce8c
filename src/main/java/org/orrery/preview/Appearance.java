package org.orrery.preview;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyData;
import org.orrery.scene.Light;
import org.orrery.scene.Look;

/**
 * What an entity looks like in the viewport.
 *
 * @param hasSky whether the entity names a skybox, which may still be loading
 * @param awaited the entity's files that are still being decoded
 */
record Appearance(
    @Nullable Look look,
    @Nullable Light light,
    boolean hasSky,
    @Nullable SkyData sky,
    Set<Path> awaited) {}
