package org.orrery.art;

import org.orrery.art.ObjFile.Corner;

/** Receives the triangles of a mesh that is being built. */
interface Faces {
  /** The corners may come in either order: their normals say which side is the front. */
  void triangle(Material material, Corner a, Corner b, Corner c);
}
