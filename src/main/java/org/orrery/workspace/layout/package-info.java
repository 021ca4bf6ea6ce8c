/**
 * Laying a scene out: turning gizmo drags and reparenting into short position, rotation and scale
 * values.
 */
@NullMarked
package org.orrery.workspace.layout;

import org.jspecify.annotations.NullMarked;
