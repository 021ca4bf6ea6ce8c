package org.orrery.render;

/** A rectangle of pixels or tiles, without its right and bottom edges. */
record Area(int left, int top, int right, int bottom) {
  boolean contains(int x, int y) {
    return x >= left && x < right && y >= top && y < bottom;
  }
}
