/** Moves, duplicates and deletes files and folders, and keeps the paths to them right. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
