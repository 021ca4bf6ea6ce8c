package org.orrery.runtime;

/** Ends the entity after a time. */
final class Lifetime extends Component {
  @Override
  protected void update(double seconds) {
    double age = values().number("age") + seconds;
    values().set("age", age);
    if (age > values().number("seconds") - 1e-9) {
      entity().end();
    }
  }
}
