package org.orrery.asset;

/** An animation in a mesh file. Its frames are numbered from 0 to {@code frames - 1}. */
public record Clip(String name, int frames) {}
