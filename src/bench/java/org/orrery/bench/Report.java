package org.orrery.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;

/** Prints a run's figures as Markdown tables, with their targets. */
record Report(Figures figures) {
  private static final int SMALL = 1_000;
  private static final int MIDDLE = 100_000;
  private static final int LARGE = 1_000_000;
  private static final List<String> BULK =
      List.of(
          "filter",
          "select all",
          "delete",
          "undo delete",
          "move",
          "undo move",
          "descriptor",
          "component");

  void printData() {
    System.out.println("\n| 100,000 entities | Descriptors | Plain XML |\n|---|--:|--:|");
    for (String name : DataBench.FIGURES) {
      System.out.printf(
          "| %s | %s | %s |%n",
          name,
          number(figures.get(DataProject.DESCRIPTORS, MIDDLE, name)),
          number(figures.get(DataProject.PLAIN, MIDDLE, name)));
    }
  }

  void printBalance() {
    System.out.println(
        "\n| 10,000 descriptors | No formulas | Five formulas and five rules | Ratio | Limit | Misses |\n|---|--:|--:|--:|--:|---|");
    for (Map.Entry<String, Integer> figure : BalanceBench.FIGURES) {
      double plain = figures.get(BalanceBench.Kind.PLAIN, 0, figure.getKey());
      double derived = figures.get(BalanceBench.Kind.FORMULAS, 0, figure.getKey());
      System.out.printf(
          "| %s | %s | %s | %s | %s | %s |%n",
          figure.getKey(),
          number(plain),
          number(derived),
          number(derived / plain),
          figure.getValue(),
          derived <= figure.getValue() ? "" : "yes");
    }
  }

  void printVariant() {
    System.out.println("\n| 100,000 entities | Base | Variant | Ratio |\n|---|--:|--:|--:|");
    for (String name : VariantBench.FIGURES) {
      double base = figures.get(Bench.Part.VARIANT, 0, "base " + name);
      double variant = figures.get(Bench.Part.VARIANT, 0, "variant " + name);
      System.out.printf(
          "| %s | %s | %s | %s |%n", name, number(base), number(variant), number(variant / base));
    }
  }

  void printPlay() {
    System.out.println(
        "\n| One step, ms | Median (limit 8.3) | 95th percentile | Ten times as many | Ratio |\n|---|--:|--:|--:|--:|");
    for (String name : List.of("scripts 1000", "colliders 10000")) {
      double few = figures.get(Bench.Part.PLAY, 0, name);
      double many = figures.get(Bench.Part.PLAY, 0, name + "0");
      System.out.printf(
          "| %s | %s | %s | %s | %s |%n",
          name,
          number(few),
          number(figures.get(Bench.Part.PLAY, 0, name + " p95")),
          number(many),
          number(many / few));
    }
  }

  void printSheet() {
    System.out.println(
        "\n| Selecting an entity | 40 members | 4,000 members | Ratio (limit 2) |\n|---|--:|--:|--:|");
    for (DataProject kind : DataProject.values()) {
      printSheetRow(kind, "window's thread", SheetBench::threadFigure);
      printSheetRow(kind, "whole process", SheetBench::processFigure);
    }
  }

  private void printSheetRow(DataProject kind, String label, IntFunction<String> figure) {
    double few = figures.get(kind, 0, figure.apply(SheetBench.FEW_MEMBERS));
    double many = figures.get(kind, 0, figure.apply(SheetBench.MANY_MEMBERS));
    System.out.printf(
        "| %s, %s | %s | %s | %s |%n",
        kind.name().toLowerCase(Locale.ROOT), label, number(few), number(many), number(many / few));
  }

  void printScenes() {
    System.out.println(
        "| Figure | Cubes | Mixed | Baseline | Limit | Misses |\n|---|--:|--:|---|---|---|");
    against("open", MIDDLE, "jaxb", MIDDLE, 1);
    against("open to a frame", MIDDLE, "godot load", MIDDLE, 0.5);
    against("check", MIDDLE, "godot load", MIDDLE, 0.35);
    for (String name : List.of("edit to pixels", "select to pixels")) {
      under(name, 50);
      against(name, MIDDLE, name, SMALL, 1.2);
      print(name + ", median", MIDDLE, "", "", new double[] {Double.NaN, Double.NaN});
    }
    under("typing pause", 50);
    under("typing pause, not well-formed", 50);
    BULK.forEach(name -> under(name, name.equals("component") ? 100 : 200));
    List.of("set all", "fill column", "merge").forEach(name -> under(name, 1000));
    against("save", MIDDLE, "godot save", MIDDLE, 0.015);
    against("save", MIDDLE, "plain write", MIDDLE, 1.5);
    under("heap MB after editing", 200);
    against("frame", Bench.FEW_CUBES, "bare draw", Bench.FEW_CUBES, 1.25);
    against("frame", Bench.FEW_CUBES, "godot frame", Bench.FEW_CUBES, 1);
    against("frame", Bench.FEW_CUBES, "irrlicht frame", Bench.FEW_CUBES, 1);
    against("frame", MIDDLE, "irrlicht frame", MIDDLE, 0.5);
    against("frame of 1%", MIDDLE, "frame", MIDDLE, 0.2);
    against("pbr frame", MIDDLE, "frame", MIDDLE, 1.25);
    against("pbr at rest", MIDDLE, "frame", MIDDLE, Double.NaN);
    under("idle frames", 0);
    under("idle percent", 1);
    against("first frame", 0, "bare window", 0, 1.25);
    against("whole frame", 0, "bare window", 0, Double.NaN);

    System.out.println(
        "\n| Cubes / mixed | 1,000 | 1,000,000 | Times that at 100,000 (limit 12) |\n|---|--:|--:|--:|");
    List<String> growing =
        new ArrayList<>(List.of("open", "check", "edit to pixels", "select to pixels"));
    growing.addAll(BULK);
    growing.addAll(List.of("save", "heap MB", "frame", "frame of 1%"));
    for (String name : growing) {
      double[] large = both(name, LARGE);
      double[] middle = both(name, MIDDLE);
      System.out.printf(
          "| %s | %s | %s | %s |%n",
          name,
          pair(both(name, SMALL)),
          pair(large),
          pair(large[0] / middle[0], large[1] / middle[1]));
    }

    System.out.println("\n| Cubes / mixed | Takes | Longest without an answer |\n|---|--:|--:|");
    for (String name : LongWork.NAMES) {
      System.out.printf(
          "| %s | %s | %s |%n",
          name, pair(both(name, MIDDLE)), pair(both(name + LongWork.HOLD, MIDDLE)));
    }
  }

  private double[] both(String name, int count) {
    return new double[] {
      figures.get(GeneratedProject.CUBES, count, name),
      figures.get(GeneratedProject.MIXED, count, name)
    };
  }

  private void under(String name, double limit) {
    print(name, MIDDLE, "", number(limit), new double[] {limit, limit});
  }

  /**
   * Godot and Irrlicht are measured only on the cubes, so their figure is the baseline for both
   * projects.
   */
  private void against(String name, int count, String baseline, int baseCount, double factor) {
    double[] base = both(baseline, baseCount);
    double mixed = Double.isNaN(base[1]) ? base[0] : base[1];
    String label =
        baseline + (baseCount == count ? "" : " at " + number(baseCount)) + ": " + pair(base);
    print(
        name,
        count,
        label,
        Double.isNaN(factor) ? "" : "× " + factor,
        new double[] {factor * base[0], factor * mixed});
  }

  private void print(String name, int count, String baseline, String limit, double[] limits) {
    double[] ours = both(name, count);
    List<String> misses = new ArrayList<>();
    for (int i = 0; i < ours.length; i++) {
      if (!Double.isNaN(ours[i]) && Double.isNaN(limits[i]) && !limit.isEmpty()) {
        misses.add("no baseline");
      } else if (ours[i] > limits[i]) {
        misses.add(
            count == 0 ? "yes" : GeneratedProject.values()[i].name().toLowerCase(Locale.ROOT));
      }
    }
    System.out.printf(
        "| %s | %s | %s | %s | %s | %s |%n",
        name + (count == Bench.FEW_CUBES ? " at " + number(count) : ""),
        number(ours[0]),
        number(ours[1]),
        baseline,
        limit,
        String.join(", ", misses));
  }

  private static String pair(double... values) {
    return number(values[0]) + (Double.isNaN(values[1]) ? "" : " / " + number(values[1]));
  }

  static String number(double value) {
    return Double.isNaN(value)
        ? "–"
        : String.format(
            Locale.ROOT,
            value < 1 && value > 0
                ? "%.2f"
                : value < 20 && value != Math.rint(value) ? "%.1f" : "%,.0f",
            value);
  }
}
