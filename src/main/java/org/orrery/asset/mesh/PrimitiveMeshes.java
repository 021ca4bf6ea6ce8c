package org.orrery.asset.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;

/** Generates white cubes, spheres and terrain, with the same texture coordinates as Irrlicht's. */
public final class PrimitiveMeshes {
  /** The most cells along one side of a terrain. A finer height map is sampled. */
  private static final int MAX_CELLS = 512;

  /** Irrlicht draws terrain in patches of this many cells, and omits any remainder. */
  private static final int PATCH = 16;

  private static final int MAX_SMOOTHING = 32;

  private record Corner(Vector3d at, Vector3d normal, double u, double v) {}

  private interface Surface {
    Corner at(int column, int row);
  }

  private final FloatBuffer vertices;
  private final IntBuffer indices;

  private PrimitiveMeshes(int grids, int columns, int rows) {
    vertices = FloatBuffer.allocate(grids * (columns + 1) * (rows + 1) * MeshPart.STRIDE);
    indices = IntBuffer.allocate(grids * columns * rows * 6);
  }

  /** A cube one unit wide. Seen from outside, the textures on +X and -X are mirrored. */
  public static MeshData cube() {
    PrimitiveMeshes cube = new PrimitiveMeshes(6, 1, 1);
    for (CubeFace face : CubeFace.values()) {
      cube.grid(
          1,
          1,
          false,
          (column, row) -> {
            Vector3d at = face.direction(2 * column - 1, 2 * row - 1, new Vector3d()).mul(0.5);
            double u =
                switch (face) {
                  case NEGATIVE_Z -> at.x;
                  case POSITIVE_Z -> -at.x;
                  case NEGATIVE_X, NEGATIVE_Y -> at.z;
                  case POSITIVE_X, POSITIVE_Y -> -at.z;
                };
            boolean cap = face == CubeFace.POSITIVE_Y || face == CubeFace.NEGATIVE_Y;
            return new Corner(
                at, face.direction(0, 0, new Vector3d()), 0.5 + u, 0.5 - (cap ? at.x : at.y));
          });
    }
    return cube.mesh();
  }

  /** A sphere of radius 1. Its texture runs from +X towards +Z, and from the top down. */
  public static MeshData sphere(int around, int down) {
    int columns = Math.max(3, Math.min(256, around));
    int rows = Math.max(2, Math.min(128, down));
    PrimitiveMeshes sphere = new PrimitiveMeshes(1, columns, rows);
    sphere.grid(
        columns,
        rows,
        false,
        (column, row) -> {
          double u = (double) column / columns;
          double v = (double) row / rows;
          double ring = row == rows ? 0 : Math.sin(Math.PI * v);
          Vector3d at =
              new Vector3d(
                  ring * Math.cos(2 * Math.PI * u),
                  Math.cos(Math.PI * v),
                  ring * Math.sin(2 * Math.PI * u));
          return new Corner(at, at, u, v);
        });
    return sphere.mesh();
  }

  /**
   * Terrain with one unit for each pixel and for each step of lightness. The map's top right corner
   * is at the origin, and its rows follow each other along +Z.
   */
  public static MeshData terrain(ImageData map, double repeats, int smoothing) {
    int last = Math.max(1, map.width() - 1);
    int drawn = last < PATCH ? last : last / PATCH * PATCH;
    int cells = Math.min(MAX_CELLS, drawn);
    double step = (double) drawn / cells;
    double[][] heights = new double[cells + 1][cells + 1];
    for (int x = 0; x <= cells; x++) {
      for (int z = 0; z <= cells; z++) {
        heights[x][z] = lightness(map, last - (int) (x * step), (int) (z * step));
      }
    }
    for (int pass = 0; pass < Math.min(MAX_SMOOTHING, smoothing); pass++) {
      smooth(heights);
    }
    PrimitiveMeshes ground = new PrimitiveMeshes(1, cells, cells);
    ground.grid(
        cells,
        cells,
        true,
        (x, z) ->
            new Corner(
                new Vector3d(x * step, heights[x][z], z * step),
                new Vector3d(
                        heights[Math.max(0, x - 1)][z] - heights[Math.min(cells, x + 1)][z],
                        2 * step,
                        heights[x][Math.max(0, z - 1)] - heights[x][Math.min(cells, z + 1)])
                    .normalize(),
                1 - repeats * x * step / last,
                repeats * z * step / last));
    return ground.mesh();
  }

  /** Halfway between a pixel's strongest and weakest channel, or 0 outside the map. */
  private static double lightness(ImageData map, int x, int y) {
    int pixel = x < map.width() && y < map.height() ? map.argb(x, y) : 0;
    int red = (pixel >> 16) & 255;
    int green = (pixel >> 8) & 255;
    int blue = pixel & 255;
    return (Math.max(red, Math.max(green, blue)) + Math.min(red, Math.min(green, blue))) / 2.0;
  }

  private static void smooth(double[][] heights) {
    for (int x = 1; x < heights.length - 1; x++) {
      for (int z = 1; z < heights.length - 1; z++) {
        heights[x][z] =
            (heights[x - 1][z] + heights[x + 1][z] + heights[x][z - 1] + heights[x][z + 1]) / 4;
      }
    }
  }

  /**
   * Adds a grid of triangles. Ground always faces up, because the normals of rough terrain do not
   * show which way a face points.
   */
  private void grid(int columns, int rows, boolean ground, Surface surface) {
    int first = vertices.position() / MeshPart.STRIDE;
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        Corner corner = surface.at(column, row);
        put(corner.at());
        put(corner.normal());
        vertices.put((float) corner.u()).put((float) corner.v()).put(1).put(1).put(1).put(1);
        if (row > 0 && column > 0) {
          int here = first + row * (columns + 1) + column;
          int opposite = here - columns - 2;
          Vector3d outwards =
              ground ? new Vector3d(0, 1, 0) : vector(here, 3).add(vector(opposite, 3));
          triangle(opposite, opposite + 1, here, outwards);
          triangle(opposite, here, here - 1, outwards);
        }
      }
    }
  }

  private void put(Vector3d vector) {
    vertices.put((float) vector.x).put((float) vector.y).put((float) vector.z);
  }

  /** Adds a triangle, wound to face outwards. A triangle without area, as at a pole, is skipped. */
  private void triangle(int a, int b, int c, Vector3d outwards) {
    double facing =
        vector(b, 0).sub(vector(a, 0)).cross(vector(c, 0).sub(vector(a, 0))).dot(outwards);
    if (facing != 0) {
      indices.put(a).put(facing > 0 ? b : c).put(facing > 0 ? c : b);
    }
  }

  private Vector3d vector(int vertex, int offset) {
    int at = vertex * MeshPart.STRIDE + offset;
    return new Vector3d(vertices.get(at), vertices.get(at + 1), vertices.get(at + 2));
  }

  private MeshData mesh() {
    MeshPart part =
        new MeshPart(
            vertices.array(),
            Arrays.copyOf(indices.array(), indices.position()),
            Material.plain(0xffffff));
    return new MeshData(List.of(part), List.of(), List.of());
  }
}
