package org.orrery.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The shader variants, each compiled when first needed. Variants replace branches, which are slow
 * in a software renderer.
 */
final class ShaderVariants {
  private record Variant(String name, List<String> defines, boolean logDepth) {}

  private final Map<Variant, ShaderProgram> compiled = new HashMap<>();

  /** Makes a variant current, with the camera set. */
  ShaderProgram use(ViewUniforms view, String name, List<String> defines) {
    ShaderProgram program =
        compiled.computeIfAbsent(
            new Variant(name, defines, view.usesLogDepth()),
            key -> new ShaderProgram(name, defines, key.logDepth()));
    program.use();
    view.apply(program);
    return program;
  }

  int count() {
    return compiled.size();
  }
}
