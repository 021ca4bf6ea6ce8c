package org.orrery.ui.command;

/** The ways to show a file in the middle of the window. Preferences store the constants' names. */
public enum ViewMode {
  VIEWPORT,
  TABLE,
  TEXT
}
