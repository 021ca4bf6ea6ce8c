/**
 * What a game embeds: {@link org.orrery.runtime.Descriptors} reads a project, and {@link
 * org.orrery.runtime.Game} plays a template or save. It needs no JavaFX or OpenGL, and is for one
 * thread. This is Orrery's only public package.
 */
@API(status = API.Status.STABLE)
@NullMarked
package org.orrery.runtime;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
