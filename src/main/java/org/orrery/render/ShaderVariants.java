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
    ShaderProgram program = use(new Variant(name, defines, view.usesLogDepth()));
    view.apply(program);
    return program;
  }

  /** Makes a variant current that needs no camera. */
  ShaderProgram use(String name, List<String> defines) {
    return use(new Variant(name, defines, false));
  }

  private ShaderProgram use(Variant variant) {
    ShaderProgram program =
        compiled.computeIfAbsent(
            variant, key -> new ShaderProgram(key.name(), key.defines(), key.logDepth()));
    program.use();
    return program;
  }

  int count() {
    return compiled.size();
  }
}
