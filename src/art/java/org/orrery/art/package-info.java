/**
 * Generates the sample project's skies, textures and meshes, and the application icon. Everything
 * is seeded and needs only the JDK; {@link org.orrery.art.SampleArt} is the entry point.
 */
package org.orrery.art;
