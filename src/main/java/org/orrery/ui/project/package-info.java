/**
 * The panel that lists the project's files, and the commands that build and refactor the whole
 * project.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.project;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
